package dev.inlay.runtime.thread;

import dev.inlay.runtime.Vm;
import dev.inlay.runtime.boot.Ending;
import java.util.Set;

/**
 * Counts the bytecodes that a guest runs, and stops it at its limit.
 *
 * <p>Each thread counts down an allowance of its own, and reports here when that is spent. It stops
 * at its next poll or native method. Only natives reach the world outside, so the guest appears to
 * have stopped exactly at the limit, although each tier polls in other places.
 */
public final class InstructionMeter {
  /** A report takes compiled code back to the interpreter, so an allowance is at least this. */
  private static final long USUAL_ALLOWANCE = 1 << 24;

  /** Or else one part in this many of what is left, which bounds how far threads pass the limit. */
  private static final int PARTS = 100;

  /** When these threads run depends on the collector and on timers, not on the program. */
  private static final Set<String> HOUSEKEEPERS =
      Set.of(
          "java/lang/ref/Reference$ReferenceHandler",
          "java/lang/ref/Finalizer$FinalizerThread",
          "jdk/internal/misc/InnocuousThread");

  private final Vm vm;
  private long program;

  /** No part of the count, but held to the same limit, or a finalizer could run for ever. */
  private long housekeeping;

  private boolean started;

  public InstructionMeter(Vm vm) {
    this.vm = vm;
  }

  /** Counts from here on. What ran before, which is the machine's start-up, is left out. */
  public synchronized void start(VmThread thread) {
    if (thread.isCounting && !started) {
      started = true;
      grant(thread, 0);
    }
  }

  /** The count, which is at most the limit. It is exact while no guest thread is running. */
  public synchronized long count() {
    long count = program;
    for (VmThread thread : vm.safepoints.threads()) {
      count += thread.isHousekeeper ? 0 : thread.allowanceGranted - thread.allowance;
    }
    return started ? Math.min(count, vm.options.maximumInstructions) : 0;
  }

  /**
   * Takes the current thread's report and renews its allowance. It never blocks or collects.
   *
   * @return whether the limit still holds; if not, the allowance stays negative
   */
  public synchronized boolean report(VmThread thread) {
    long object = thread.threadObject();
    thread.isHousekeeper |= object != 0 && HOUSEKEEPERS.contains(thread.classOf(object).name);
    long used = started ? thread.allowanceGranted - thread.allowance : 0;
    if (thread.isHousekeeper) {
      housekeeping += used;
    } else {
      program += used;
    }
    long left = vm.options.maximumInstructions - (thread.isHousekeeper ? housekeeping : program);
    long share = Math.min(left, Math.max(USUAL_ALLOWANCE, left / PARTS));
    grant(thread, started ? share : USUAL_ALLOWANCE);
    return left >= 0;
  }

  /** Reports, and stops the machine if the limit is passed. The thread must be at a safepoint. */
  public void enforce(VmThread thread) {
    if (thread.isCounting && !report(thread)) {
      String message =
          "the program reached its limit of " + vm.options.maximumInstructions + " instructions";
      vm.termination.halt(thread, Ending.of(Ending.Cause.INSTRUCTION_LIMIT, message));
    }
  }

  private static void grant(VmThread thread, long allowance) {
    thread.allowanceGranted = allowance;
    thread.allowance = allowance;
  }
}
