package dev.inlay.jit.ir;

/** What a {@link Node} does. */
public enum Operation {
  CONSTANT, // a primitive, null or a pinned mirror, in bits
  OBJECT, // a constant object, in the root slot at address bits
  ARGUMENT, // the value that the frame's slot at offset bits was entered with
  PHI, // one input for each predecessor; bits is 1 if parsing adds back edges later
  ARITHMETIC, // the bytecode whose opcode is in bits
  LOAD, // base [, index]; if bits is 1, the index is a small counter and then its start
  STORE, // as for LOAD, then the value
  TYPE_TEST, // whether the input is of a class; null gives bits
  LEAF, // a host method that neither collects nor throws
  GUARD, // deoptimise unless the condition holds between two inputs
  BOUNDS_CHECK, // deoptimise unless index, length are in order
  CHECKPOINT, // the state before a loop, for the guards that are hoisted out of it
  UNLOCK, // monitorexit, as for LOCK; deoptimise if the thread is not the owner
  YIELD, // deoptimise if a safepoint is pending
  KEEP_ALIVE, // a use of the input that does nothing
  VIRTUAL, // an object that exists only as its fields' values
  NEW, // an instance of the node's type
  NEW_ARRAY, // an array of the node's type: length
  BOX, // valueOf, for the node's type: value, the JDK's array of bits shared boxes
  CALL, // method id, arguments
  RUNTIME_CALL, // a host method that may collect and throw
  LOCK, // monitorenter; bits is 1 for the lock of a synchronized method
  POLL, // stop if a safepoint is pending; bits is 1 for the sampler's, before a return; deoptimise
  // to throw an asynchronous exception
  GOTO,
  IF, // to the first successor if the condition holds between two inputs
  SWITCH,
  RETURN,
  THROW, // leave the frame, which has no handler, with an exception
  DEOPTIMIZE;

  /** Whether the collector may run here, so that every live reference must be in the frame. */
  public boolean isSafepoint() {
    return ordinal() >= NEW.ordinal() && ordinal() <= POLL.ordinal();
  }

  /** Whether that holds only on a rare path, which saves and restores references by itself. */
  public boolean isRareSafepoint() {
    return this == LOCK || this == POLL;
  }
}
