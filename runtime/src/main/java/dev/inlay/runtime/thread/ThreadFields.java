package dev.inlay.runtime.thread;

import dev.inlay.runtime.memory.Memory;
import dev.inlay.runtime.memory.Ref;
import dev.inlay.runtime.methodarea.VmClass;
import dev.inlay.runtime.methodarea.VmField;
import org.jspecify.annotations.Nullable;

/** The fields of the guest's {@code Thread} that the machine reads or writes. */
public final class ThreadFields {
  public final VmClass type;
  public final VmField tid;
  public final VmField daemon;
  public final VmField parkBlocker;
  final VmField stackSize;
  final VmField priority;

  /** The id of the {@link VmThread} while the thread is alive, and otherwise 0. */
  private final VmField eetop;

  /** Marks a thread that was stopped before it started. Only JDK 17 can do that. */
  private final @Nullable VmField stillborn;

  private final VmField status;
  private final VmField interrupted;

  ThreadFields(VmClass type) {
    this.type = type;
    tid = type.field("tid");
    daemon = type.field("daemon");
    parkBlocker = type.field("parkBlocker");
    stackSize = type.field("stackSize");
    priority = type.field("priority");
    eetop = type.field("eetop");
    stillborn = type.findField("stillborn");
    status = type.field("threadStatus");
    interrupted = type.field("interrupted");
  }

  int id(@Ref long thread) {
    return (int) Memory.getLongVolatile(thread + eetop.offset());
  }

  void setId(@Ref long thread, int id) {
    Memory.putLongVolatile(thread + eetop.offset(), id);
  }

  public int status(@Ref long thread) {
    return Memory.getIntVolatile(thread + status.offset());
  }

  void setStatus(@Ref long thread, int bits) {
    Memory.putIntRelease(thread + status.offset(), bits);
  }

  boolean isInterrupted(@Ref long thread) {
    return Memory.getByteVolatile(thread + interrupted.offset()) != 0;
  }

  void setInterrupted(@Ref long thread, boolean value) {
    Memory.putByteVolatile(thread + interrupted.offset(), (byte) (value ? 1 : 0));
  }

  boolean isStillborn(@Ref long thread) {
    return stillborn != null && stillborn.getInt(thread) != 0;
  }
}
