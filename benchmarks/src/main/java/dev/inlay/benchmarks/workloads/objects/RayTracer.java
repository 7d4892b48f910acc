package dev.inlay.benchmarks.workloads.objects;

import dev.inlay.benchmarks.guest.Checksum;
import dev.inlay.benchmarks.guest.Workload;
import dev.inlay.benchmarks.workloads.Inputs;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** Shades spheres with immutable vectors, nearly all of which die at once. */
public final class RayTracer implements Workload {
  private static final int SIZE = 100;
  private static final Vec LIGHT = new Vec(1, 2, -2).unit();

  private record Vec(double x, double y, double z) {
    Vec minus(Vec other) {
      return new Vec(x - other.x, y - other.y, z - other.z);
    }

    Vec times(double factor) {
      return new Vec(x * factor, y * factor, z * factor);
    }

    double dot(Vec other) {
      return x * other.x + y * other.y + z * other.z;
    }

    Vec unit() {
      return times(1 / Math.sqrt(dot(this)));
    }
  }

  private record Hit(double distance, Vec normal) {}

  private record Sphere(Vec centre, double radius) {
    @Nullable Hit intersect(Vec direction) {
      double along = centre.dot(direction);
      Vec offset = centre.minus(direction.times(along));
      double inside = radius * radius - offset.dot(offset);
      if (inside < 0) {
        return null;
      }
      double distance = along - Math.sqrt(inside);
      return new Hit(distance, direction.times(distance).minus(centre).unit());
    }
  }

  private final List<Sphere> scene = new ArrayList<>();

  /** Scatters the spheres in front of the eye. */
  public RayTracer() {
    for (double[] at : Inputs.matrix(8, 3)) {
      scene.add(new Sphere(new Vec(at[0] * 4 - 2, at[1] * 4 - 2, at[2] * 3 + 4), 0.8));
    }
  }

  @Override
  public long run() {
    long checksum = 0;
    for (int row = 0; row < SIZE; row++) {
      for (int column = 0; column < SIZE; column++) {
        Vec direction = new Vec(column - SIZE / 2.0, row - SIZE / 2.0, SIZE).unit();
        checksum = Checksum.mix(checksum, shade(direction));
      }
    }
    return checksum;
  }

  private int shade(Vec direction) {
    Hit nearest = null;
    for (Sphere sphere : scene) {
      Hit hit = sphere.intersect(direction);
      if (hit != null && (nearest == null || hit.distance() < nearest.distance())) {
        nearest = hit;
      }
    }
    return nearest == null ? 0 : (int) (255 * Math.max(0, nearest.normal().dot(LIGHT)));
  }
}
