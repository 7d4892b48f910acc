package dev.inlay.runtime.thread;

import dev.inlay.runtime.memory.Memory;
import dev.inlay.runtime.memory.Ref;
import dev.inlay.runtime.methodarea.InjectedFields;
import dev.inlay.runtime.methodarea.VmClass;
import dev.inlay.runtime.methodarea.VmField;
import dev.inlay.runtime.objects.Allocation;
import org.jspecify.annotations.Nullable;

/**
 * The fields of the guest's {@code Thread} that the machine reads or writes. Since JDK 21, those
 * that only a platform thread needs lie in a holder object of their own.
 */
public final class ThreadFields {
  private static final int NORMAL_PRIORITY = 5;

  public final VmClass type;
  public final VmField tid;
  public final VmField parkBlocker;
  public final VmField scopedValueCache;

  /** The id of the {@link VmThread} while the thread is alive, and otherwise 0. */
  private final VmField eetop;

  /** Marks a thread that was stopped before it started. Only JDK 17 can do that. */
  private final @Nullable VmField stillborn;

  private final VmField interrupted;
  private final @Nullable VmField holder;
  private final VmField daemon;
  private final VmField stackSize;
  private final VmField priority;
  private final VmField status;

  ThreadFields(VmThread thread) {
    type = thread.bootClass("java/lang/Thread");
    tid = type.field("tid");
    parkBlocker = type.field("parkBlocker");
    scopedValueCache = type.field(InjectedFields.SCOPED_VALUE_CACHE);
    eetop = type.field("eetop");
    stillborn = type.findField("stillborn");
    interrupted = type.field("interrupted");
    holder = type.findField("holder");
    VmClass owner = holder == null ? type : thread.bootClass("java/lang/Thread$FieldHolder");
    daemon = owner.field("daemon");
    stackSize = owner.field("stackSize");
    priority = owner.field("priority");
    status = owner.field("threadStatus");
  }

  /**
   * Fills in a running thread that no guest started: before its constructor, which copies from the
   * current thread, and again after it, since it may bring a new holder.
   */
  public void setUp(VmThread thread, Handle object, boolean isDaemon) {
    if (holder != null && holder.getRef(object.get()) == 0) {
      holder.setRef(thread, object, Allocation.newInstance(thread, status.holder));
    }
    priority.setInt(ownerIn(object.get()), NORMAL_PRIORITY);
    daemon.setInt(ownerIn(object.get()), isDaemon ? 1 : 0);
    setStatus(object.get(), ThreadStatus.RUNNABLE.bits);
  }

  public int status(@Ref long thread) {
    return Memory.getIntVolatile(ownerIn(thread) + status.offset());
  }

  int id(@Ref long thread) {
    return (int) Memory.getLongVolatile(thread + eetop.offset());
  }

  void setId(@Ref long thread, int id) {
    Memory.putLongVolatile(thread + eetop.offset(), id);
  }

  void setStatus(@Ref long thread, int bits) {
    Memory.putIntRelease(ownerIn(thread) + status.offset(), bits);
  }

  boolean isDaemon(@Ref long thread) {
    return daemon.getInt(ownerIn(thread)) != 0;
  }

  long stackSize(@Ref long thread) {
    return stackSize.get(ownerIn(thread));
  }

  boolean isInterrupted(@Ref long thread) {
    return Memory.getByteVolatile(thread + interrupted.offset()) != 0;
  }

  public void setInterrupted(@Ref long thread, boolean value) {
    Memory.putByteVolatile(thread + interrupted.offset(), (byte) (value ? 1 : 0));
  }

  boolean isStillborn(@Ref long thread) {
    return stillborn != null && stillborn.getInt(thread) != 0;
  }

  private @Ref long ownerIn(@Ref long thread) {
    return holder == null ? thread : holder.getRef(thread);
  }
}
