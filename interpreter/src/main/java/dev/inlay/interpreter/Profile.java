package dev.inlay.interpreter;

import dev.inlay.runtime.memory.Address;
import dev.inlay.runtime.memory.Memory;
import java.util.ArrayList;
import java.util.List;

/**
 * What the interpreter has seen of one method, read from the counters inside its decoded code.
 * Threads update them with no lock, so they are hints: compiled code guards what it takes from
 * them.
 */
public final class Profile {
  /** A class of receiver that a call has had, and how often. */
  public record Receiver(int classId, long count) {}

  long reportedInvocations;
  long backEdges;
  long interpretedBackEdges;

  private final InterpretedMethod method;
  private final @Address long start;

  private final int period;

  Profile(InterpretedMethod method, @Address long start, int period) {
    this.method = method;
    this.start = start;
    this.period = period;
  }

  public long invocations() {
    return reportedInvocations + period - Memory.getInt(start + Op.A);
  }

  public long backEdges() {
    return backEdges;
  }

  /** The same, but a return to compiled code counts as one pass and not as a whole period. */
  public long interpretedBackEdges() {
    return interpretedBackEdges;
  }

  public long taken(int branch) {
    return counter(branch, Op.TAKEN);
  }

  public long notTaken(int branch) {
    return counter(branch, Op.NOT_TAKEN);
  }

  /** How often a switch chose each of its targets. */
  public long[] cases(int index) {
    long[] counts = new long[method.code.targets(index).length];
    for (int i = 0; i < counts.length; i++) {
      counts[i] = counter(index, Op.CASES + i * Op.CASE_SIZE + Op.CASE_COUNT);
    }
    return counts;
  }

  public long calls(int invoke) {
    return counter(invoke, Op.CALL_COUNT);
  }

  /** The first few classes of receiver at a call that selects by them. */
  public List<Receiver> receivers(int invoke) {
    List<Receiver> receivers = new ArrayList<>();
    for (int i = 0; i < Op.RECEIVER_ROWS; i++) {
      int row = Op.RECEIVERS + i * Op.RECEIVER_SIZE;
      if (counter(invoke, row) != 0) {
        receivers.add(
            new Receiver((int) counter(invoke, row), counter(invoke, row + Op.RECEIVER_COUNT)));
      }
    }
    return receivers;
  }

  /** How many calls had a receiver of none of those classes. */
  public long otherReceivers(int invoke) {
    return counter(invoke, Op.OTHER_RECEIVERS);
  }

  /** The id of the only class that a type test has met, or 0 if there were others or null. */
  public int onlyTested(int test) {
    return Math.max(0, (int) counter(test, Op.TESTED));
  }

  private long counter(int index, int offset) {
    return Integer.toUnsignedLong(Memory.getInt(start + method.maps().sites()[index] + offset));
  }
}
