package dev.inlay.benchmarks.workloads.numeric;

import dev.inlay.benchmarks.guest.Workload;
import dev.inlay.benchmarks.workloads.Inputs;

/** Moves bodies under gravity: floating-point fields and square roots. */
public final class Orbits implements Workload {
  private static final double STEP = 0.001;

  private static final class Body {
    private double east;
    private double north;
    private double eastSpeed;
    private double northSpeed;
    private final double mass;

    Body(double[] state) {
      east = state[0] * 10;
      north = state[1] * 10;
      mass = state[2] + 0.1;
    }

    void attract(Body other) {
      double dx = other.east - east;
      double dy = other.north - north;
      double squared = dx * dx + dy * dy + 0.01;
      double pull = STEP / (squared * Math.sqrt(squared));
      eastSpeed += dx * other.mass * pull;
      northSpeed += dy * other.mass * pull;
      other.eastSpeed -= dx * mass * pull;
      other.northSpeed -= dy * mass * pull;
    }

    void move() {
      east += eastSpeed * STEP;
      north += northSpeed * STEP;
    }
  }

  private final double[][] start = Inputs.matrix(8, 3);

  @Override
  public long run() {
    Body[] bodies = new Body[start.length];
    for (int i = 0; i < bodies.length; i++) {
      bodies[i] = new Body(start[i]);
    }
    for (int step = 0; step < 3000; step++) {
      for (int i = 0; i < bodies.length; i++) {
        for (int j = i + 1; j < bodies.length; j++) {
          bodies[i].attract(bodies[j]);
        }
        bodies[i].move();
      }
    }
    return Double.doubleToLongBits(bodies[0].east + bodies[7].north);
  }
}
