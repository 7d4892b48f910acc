package dev.inlay.benchmarks.memory;

import java.io.IOException;
import java.io.InputStream;
import java.util.function.IntSupplier;

/**
 * The megabytes by which the process's peak memory grows over 100,000 classes in loaders that are
 * dropped, after as many have warmed it up.
 */
final class ThrowawayClasses extends Probe {
  private static final int CLASSES = 100_000;

  /** The class that is defined over and over. */
  public static final class Plugin implements IntSupplier {
    @Override
    public int getAsInt() {
      return "plugin".length();
    }
  }

  private static final class Throwaway extends ClassLoader {
    Class<?> define(byte[] bytes) {
      return defineClass(null, bytes, 0, bytes.length);
    }
  }

  @Override
  double measure() throws IOException, ReflectiveOperationException {
    double before = peakAfterDefining();
    return peakAfterDefining() - before;
  }

  private double peakAfterDefining() throws IOException, ReflectiveOperationException {
    byte[] bytes;
    try (InputStream in = Probe.class.getResourceAsStream("ThrowawayClasses$Plugin.class")) {
      bytes = in.readAllBytes();
    }
    for (int i = 0; i < CLASSES; i++) {
      Object plugin = new Throwaway().define(bytes).getConstructor().newInstance();
      checksum += ((IntSupplier) plugin).getAsInt();
    }
    return peakMegabytes();
  }
}
