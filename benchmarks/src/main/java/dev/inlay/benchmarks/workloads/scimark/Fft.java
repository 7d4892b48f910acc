package dev.inlay.benchmarks.workloads.scimark;

import dev.inlay.benchmarks.guest.Checksum;
import dev.inlay.benchmarks.guest.Workload;
import dev.inlay.benchmarks.workloads.Inputs;
import jnt.scimark2.FFT;

/** Transforms 1,024 complex numbers and back. */
public final class Fft implements Workload {
  private final double[] signal = Inputs.doubles(2048);

  @Override
  public long run() {
    double[] data = signal.clone();
    for (int i = 0; i < 10; i++) {
      FFT.transform(data);
      FFT.inverse(data);
    }
    FFT.transform(data);
    return Checksum.ofApproximate(data[2] + data[777]);
  }
}
