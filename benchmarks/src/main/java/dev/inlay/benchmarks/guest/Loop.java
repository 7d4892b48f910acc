package dev.inlay.benchmarks.guest;

/** Runs workloads with no harness and prints their speed each second, for use under a profiler. */
public final class Loop {
  private static final long SECOND = 1_000_000_000L;

  private Loop() {}

  /** Takes the seconds to spend on each workload, then their names. */
  public static void main(String[] args) throws Throwable {
    if (args.length < 2) {
      System.err.println("Usage: Loop SECONDS WORKLOAD...");
      System.exit(2);
    }
    for (int i = 1; i < args.length; i++) {
      loop(args[i], Integer.parseInt(args[0]));
    }
  }

  private static void loop(String name, int seconds) throws Throwable {
    Batch batch = Batch.named(name);
    long expected = batch.run(1);
    System.out.print(name.concat(" us/op:"));
    long best = Long.MAX_VALUE;
    for (int second = 0; second < seconds; second++) {
      long micros = nanosPerOperation(batch, expected) / 1000;
      best = Math.min(best, micros);
      System.out.print(" ".concat(Long.toString(micros)));
      System.out.flush();
    }
    // No string concatenation, which would start java.lang.invoke inside the profile.
    System.out.println(
        new StringBuilder(" best ").append(best).append(" checksum ").append(expected));
  }

  private static long nanosPerOperation(Batch batch, long expected) throws Throwable {
    long start = System.nanoTime();
    long operations = 0;
    long elapsed;
    do {
      long checksum = batch.run(1);
      if (checksum != expected) {
        throw new IllegalStateException("checksum changed from " + expected + " to " + checksum);
      }
      operations++;
      elapsed = System.nanoTime() - start;
    } while (elapsed < SECOND);
    return elapsed / operations;
  }
}
