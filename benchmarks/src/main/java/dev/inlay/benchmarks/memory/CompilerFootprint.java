package dev.inlay.benchmarks.memory;

import dev.inlay.benchmarks.workloads.programs.Ecj;
import java.io.IOException;

/** The megabytes by which the process passes {@code -Xmx} while ecj compiles ten times. */
final class CompilerFootprint extends Probe {
  private static final int COMPILATIONS = 10;

  @Override
  double measure() throws IOException {
    Ecj compiler = new Ecj();
    for (int i = 0; i < COMPILATIONS; i++) {
      checksum += compiler.run();
    }
    return peakMegabytes() - Integer.getInteger("heap.megabytes");
  }
}
