package dev.inlay.runtime.natives.binding;

import dev.inlay.runtime.memory.Address;
import dev.inlay.runtime.thread.VmThread;

/** The generated bridge to one holder class: it unpacks a frame's arguments and calls a method. */
public abstract class Adapter {
  /**
   * One line for each method: guest name, kinds, effect, host name, descriptor, and the first and
   * last release. The effect of a native is {@code -}, or {@code +} if it replaces bytecode.
   */
  public abstract String table();

  /** Calls the method on this line of the table. */
  public abstract long invoke(int line, VmThread thread, @Address long arguments);
}
