package dev.inlay.benchmarks.guest;

/** Runs an operation many times in a row, so that the cost of timing it is spread thin. */
interface Batch {
  /** Returns the operations' checksum, or the odd one out if they disagree. */
  long run(int operations) throws Throwable;

  /** Prepares a built-in workload, or a method if the name has the form CLASS#NAME. */
  static Batch named(String name) throws ReflectiveOperationException {
    if (name.indexOf('#') >= 0) {
      return MethodBatch.of(name);
    }
    Object workload = Class.forName(Workload.PACKAGE + name).getConstructor().newInstance();
    return new WorkloadBatch((Workload) workload);
  }
}
