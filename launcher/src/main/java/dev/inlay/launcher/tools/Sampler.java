package dev.inlay.launcher.tools;

import dev.inlay.interpreter.InterpretedMethod;
import dev.inlay.jit.code.CodeDescription;
import dev.inlay.runtime.Vm;
import dev.inlay.runtime.code.FrameMap;
import dev.inlay.runtime.code.Location;
import dev.inlay.runtime.code.StackCursor;
import dev.inlay.runtime.events.CodeName;
import dev.inlay.runtime.methodarea.VmMethod;
import dev.inlay.runtime.thread.Carrier;
import dev.inlay.runtime.thread.Safepoints;
import dev.inlay.runtime.thread.VmThread;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import org.jspecify.annotations.Nullable;

/**
 * Stops the world every few milliseconds, and reads the stacks of the threads that were running. A
 * thread runs on to its next poll, but every method has one before it returns, and a frame that has
 * only just been entered is passed over. Time is therefore found in the frame that spent it.
 */
public final class Sampler extends Carrier {
  static final long PERIOD_MILLIS = 5;
  static final int DEEPEST_STACK = 256;

  /** How a frame was running. */
  enum Tier {
    INTERPRETED,
    COMPILED,
    INLINED,
    NATIVE;

    final String word = name().toLowerCase(Locale.ROOT);
  }

  /** A method's activation, and the compiled code that it is part of. */
  public record Frame(VmMethod method, Tier tier, @Nullable CodeName code) {}

  /** Takes samples, on the sampler's thread. */
  public interface Sink {
    /** The stack has its newest frame first, and lacks its oldest if it is very deep. */
    void sampled(List<Frame> stack);
  }

  private final List<Sink> sinks;

  private Sampler(Vm vm, List<Sink> sinks) {
    super(vm, "Inlay sampler", 0);
    this.sinks = sinks;
  }

  /** Samples a machine that has not run yet, until it ends. */
  public static void start(Vm vm, List<Sink> sinks) {
    vm.options.sampled = true;
    new Sampler(vm, sinks).launch();
  }

  @Override
  protected void work() {
    Safepoints safepoints = thread.vm.safepoints;
    while (!thread.vm.termination.hasEnded()) {
      thread.block();
      pause();
      // During a collection, this finds the thread that collects.
      List<VmThread> running =
          safepoints.threads().stream()
              .filter(other -> !other.isBlocked() && !other.isCompiler)
              .toList();
      thread.unblock();
      if (!running.isEmpty()) {
        sample(safepoints, running).forEach(stack -> sinks.forEach(sink -> sink.sampled(stack)));
      }
    }
  }

  /** Parking would end at once, since the threads that stop for a sample unpark this one. */
  private static void pause() {
    try {
      Thread.sleep(PERIOD_MILLIS);
    } catch (InterruptedException expected) {
      // The machine is closing.
    }
  }

  private List<List<Frame>> sample(Safepoints safepoints, List<VmThread> running) {
    safepoints.stopTheWorld(thread);
    try {
      // A thread that has ended meanwhile has freed its stack.
      return running.stream()
          .filter(safepoints.threads()::contains)
          .map(Sampler::stackOf)
          .filter(stack -> !stack.isEmpty())
          .toList();
    } finally {
      safepoints.resumeTheWorld();
    }
  }

  private static List<Frame> stackOf(VmThread thread) {
    List<Frame> stack = new ArrayList<>();
    StackCursor cursor = new StackCursor(thread);
    for (FrameMap map = cursor.nextFrame();
        map != null && stack.size() < DEEPEST_STACK;
        map = cursor.nextFrame()) {
      CodeName code = map instanceof CodeDescription compiled ? compiled.name : null;
      Tier tier =
          code != null
              ? Tier.COMPILED
              : map instanceof InterpretedMethod ? Tier.INTERPRETED : Tier.NATIVE;
      for (Location at = cursor.runningLocation(); at != null; at = at.caller()) {
        stack.add(new Frame(at.method(), at.caller() == null ? tier : Tier.INLINED, code));
      }
    }
    return stack;
  }
}
