package dev.inlay.benchmarks.verification;

import java.lang.management.ManagementFactory;
import java.lang.management.ThreadMXBean;
import java.util.Locale;
import org.objectweb.asm.Opcodes;

/**
 * Prints the least CPU time to define and link a class of each shape, and one ten times its size.
 */
public final class VerificationScaling {
  private static final int PIECES = 300;
  private static final int ROUNDS = 60;

  private VerificationScaling() {}

  public static void main(String[] arguments) {
    System.out.println("shape     version  small ms  large ms  ratio");
    for (Shape shape : Shape.values()) {
      for (int version : new int[] {Opcodes.V17, Opcodes.V1_5}) {
        byte[] small = shape.generate(version, PIECES);
        byte[] large = shape.generate(version, 10 * PIECES);
        double bestSmall = Double.MAX_VALUE;
        double bestLarge = Double.MAX_VALUE;
        for (int round = 0; round < ROUNDS; round++) {
          bestSmall = Math.min(bestSmall, new Linker().milliseconds(small));
          bestLarge = Math.min(bestLarge, new Linker().milliseconds(large));
        }
        System.out.printf(
            Locale.ROOT,
            "%-9s %7d %9.2f %9.2f %6.1f%n",
            shape,
            version,
            bestSmall,
            bestLarge,
            bestLarge / bestSmall);
      }
    }
  }

  private static final class Linker extends ClassLoader {
    @SuppressWarnings("ReturnValueIgnored") // Asking for the fields is what links the class.
    double milliseconds(byte[] bytes) {
      ThreadMXBean clock = ManagementFactory.getThreadMXBean();
      long start = clock.getCurrentThreadCpuTime();
      defineClass("Large", bytes, 0, bytes.length).getFields();
      return (clock.getCurrentThreadCpuTime() - start) / 1e6;
    }
  }
}
