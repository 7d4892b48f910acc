package dev.inlay.benchmarks.workloads.holdout;

import dev.inlay.benchmarks.guest.Workload;
import java.util.Arrays;
import java.util.Random;

/** Groups points by k-means in single precision. */
public final class Clustering implements Workload {
  private static final int CLUSTERS = 8;
  private static final int DIMENSIONS = 6;

  private final float[][] points = new float[1000][DIMENSIONS];

  /** Scatters the points. */
  public Clustering() {
    Random random = new Random(12);
    for (float[] point : points) {
      for (int d = 0; d < DIMENSIONS; d++) {
        point[d] = random.nextFloat();
      }
    }
  }

  @Override
  public long run() {
    float[][] centres = Arrays.copyOf(points, CLUSTERS);
    for (int round = 0; round < 8; round++) {
      float[][] means = new float[CLUSTERS][DIMENSIONS];
      int[] sizes = new int[CLUSTERS];
      for (float[] point : points) {
        int cluster = nearest(centres, point);
        sizes[cluster]++;
        for (int d = 0; d < DIMENSIONS; d++) {
          means[cluster][d] += (point[d] - means[cluster][d]) / sizes[cluster];
        }
      }
      centres = means;
    }
    return Arrays.deepHashCode(centres);
  }

  private static int nearest(float[][] centres, float[] point) {
    int best = 0;
    float least = Float.MAX_VALUE;
    for (int c = 0; c < centres.length; c++) {
      float distance = 0;
      for (int d = 0; d < point.length; d++) {
        float gap = point[d] - centres[c][d];
        distance += gap * gap;
      }
      if (distance < least) {
        least = distance;
        best = c;
      }
    }
    return best;
  }
}
