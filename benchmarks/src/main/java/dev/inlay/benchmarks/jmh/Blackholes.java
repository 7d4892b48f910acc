package dev.inlay.benchmarks.jmh;

import org.openjdk.jmh.annotations.Benchmark;
import org.openjdk.jmh.annotations.CompilerControl;
import org.openjdk.jmh.annotations.Scope;
import org.openjdk.jmh.annotations.State;
import org.openjdk.jmh.infra.Blackhole;

/**
 * Shows that a JVM honours JMH's compile commands. What is dropped costs next to nothing; what is
 * consumed, or passed to a method that is not inlined, is computed and allocated.
 */
@State(Scope.Thread)
public class Blackholes {
  private record Point(long x, long y) {}

  private long seed = 0x9e3779b97f4a7c15L;

  @Benchmark
  public void valueDropped() {
    ignore(scramble(seed));
  }

  @Benchmark
  public void valueConsumed(Blackhole blackhole) {
    blackhole.consume(scramble(seed));
  }

  @Benchmark
  public void valuePassed() {
    ignoreOutOfLine(scramble(seed));
  }

  @Benchmark
  public void objectDropped() {
    ignore(new Point(seed, seed).x());
  }

  @Benchmark
  public void objectConsumed(Blackhole blackhole) {
    blackhole.consume(new Point(seed, seed));
  }

  @SuppressWarnings("UnusedVariable")
  private static void ignore(long value) {}

  @SuppressWarnings("UnusedVariable")
  @CompilerControl(CompilerControl.Mode.DONT_INLINE)
  private static void ignoreOutOfLine(long value) {}

  /** A chain of 32 multiplications with no loop, since a compiler may keep a loop that is dead. */
  private static long scramble(long value) {
    return eight(eight(eight(eight(value))));
  }

  private static long eight(long value) {
    return two(two(two(two(value))));
  }

  private static long two(long value) {
    long once = value * value + 1;
    return once * once + 1;
  }
}
