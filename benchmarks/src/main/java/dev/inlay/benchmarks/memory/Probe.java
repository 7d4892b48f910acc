package dev.inlay.benchmarks.memory;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;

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

  /** The most memory that the process has had resident. */
  static double peakMegabytes() throws IOException {
    for (String line : Files.readAllLines(Path.of("/proc/self/status"))) {
      if (line.startsWith("VmHWM:")) {
        return Long.parseLong(line.replaceAll("\\D", "")) / 1024.0;
      }
    }
    throw new IOException("the system does not tell the peak memory");
  }

  static double secondsSince(long start) {
    return (System.nanoTime() - start) / 1e9;
  }
}
