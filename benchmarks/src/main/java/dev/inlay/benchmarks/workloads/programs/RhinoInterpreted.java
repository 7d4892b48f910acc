package dev.inlay.benchmarks.workloads.programs;

/** Runs JavaScript in Rhino's interpreter, which is one very large method. */
public final class RhinoInterpreted extends RhinoScript {
  /** Parses the script. */
  public RhinoInterpreted() {
    super(-1);
  }
}
