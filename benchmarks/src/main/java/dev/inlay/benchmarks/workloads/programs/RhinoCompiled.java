package dev.inlay.benchmarks.workloads.programs;

/** Runs JavaScript that Rhino has compiled to classes. */
public final class RhinoCompiled extends RhinoScript {
  /** Compiles the script. */
  public RhinoCompiled() {
    super(9);
  }
}
