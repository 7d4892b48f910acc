package dev.inlay.benchmarks.guest;

/** A whole program: it prepares a workload, runs it a number of times and prints its checksum. */
public final class Repeat {
  private Repeat() {}

  /** Takes the workload's name and the number of operations. */
  public static void main(String[] args) throws Throwable {
    System.out.println(Batch.named(args[0]).run(Integer.parseInt(args[1])));
  }
}
