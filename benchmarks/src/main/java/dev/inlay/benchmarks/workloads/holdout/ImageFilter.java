package dev.inlay.benchmarks.workloads.holdout;

import dev.inlay.benchmarks.guest.Workload;
import dev.inlay.benchmarks.workloads.Inputs;
import java.util.Arrays;

/** Sharpens packed pixels and takes a histogram of their brightness. */
public final class ImageFilter implements Workload {
  private static final int SIDE = 110;
  private static final int[][] KERNEL = {{0, -1, 0}, {-1, 5, -1}, {0, -1, 0}};

  private final int[] pixels = Inputs.ints(SIDE * SIDE, 1 << 24);

  @Override
  public long run() {
    int[] histogram = new int[256];
    for (int y = 0; y < SIDE; y++) {
      for (int x = 0; x < SIDE; x++) {
        histogram[(77 * channel(x, y, 16) + 150 * channel(x, y, 8) + 29 * channel(x, y, 0)) >> 8]++;
      }
    }
    return Arrays.hashCode(histogram);
  }

  private int channel(int x, int y, int shift) {
    int sum = 0;
    for (int dy = -1; dy <= 1; dy++) {
      for (int dx = -1; dx <= 1; dx++) {
        int pixel = pixels[clamp(y + dy, SIDE - 1) * SIDE + clamp(x + dx, SIDE - 1)];
        sum += KERNEL[dy + 1][dx + 1] * ((pixel >> shift) & 0xFF);
      }
    }
    return clamp(sum, 255);
  }

  private static int clamp(int value, int most) {
    return Math.max(0, Math.min(most, value));
  }
}
