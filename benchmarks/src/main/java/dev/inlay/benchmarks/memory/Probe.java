package dev.inlay.benchmarks.memory;

/** A guest program that gives one figure. It prints "result", the figure and a checksum. */
public abstract class Probe {
  /** Compared between the two JVMs, so that both are known to have done the same work. */
  long checksum;

  /** Takes the simple name of the probe. */
  public static void main(String[] arguments) throws Exception {
    String name = Probe.class.getPackageName() + "." + arguments[0];
    Probe probe =
        Class.forName(name).asSubclass(Probe.class).getDeclaredConstructor().newInstance();
    double figure = probe.measure();
    System.out.println("result " + figure + " " + probe.checksum);
  }

  abstract double measure() throws Exception;

  static double secondsSince(long start) {
    return (System.nanoTime() - start) / 1e9;
  }
}
