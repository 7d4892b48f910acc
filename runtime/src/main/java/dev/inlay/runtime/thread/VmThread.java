package dev.inlay.runtime.thread;

import dev.inlay.runtime.Vm;
import dev.inlay.runtime.code.Frames;
import dev.inlay.runtime.code.ReservedStack;
import dev.inlay.runtime.heap.AllocationBuffer;
import dev.inlay.runtime.heap.ObjectLayout;
import dev.inlay.runtime.memory.Address;
import dev.inlay.runtime.memory.Memory;
import dev.inlay.runtime.memory.Ref;
import dev.inlay.runtime.methodarea.Derivation;
import dev.inlay.runtime.methodarea.MethodTable;
import dev.inlay.runtime.methodarea.VmClass;
import java.util.function.LongConsumer;
import jdk.internal.vm.annotation.ForceInline;
import org.jspecify.annotations.Nullable;

/**
 * One thread of the machine: its stack of frames (JVMS 2.5.2), its handles and its allocation
 * buffer. It runs on a host thread of its own, and only that thread may use it, except while the
 * world is stopped.
 */
public final class VmThread extends AllocationBuffer {
  /** Host stack for each byte of guest stack, so that the guest's limit is always met first. */
  public static final int HOST_STACK_RATIO = 32;

  private static final int MINIMUM_STACK_SIZE = 64 << 10;

  public final Vm vm;

  // Copies of the machine's constants, one load away from the hot paths.
  public final @Address long metadataBase;
  public final long cardTableBias;
  public final MethodTable methods;

  public final boolean isCounting;

  public final LockStack locks = new LockStack();
  public final Parker parker = new Parker(this);

  public final @Address long stackBottom;
  public final @Address long stackEnd;

  /** The end of the newest frame. Current only while the thread is in the runtime or a native. */
  public @Address long sp;

  /**
   * Frames may not pass this address. It is 0 while the thread is asked to stop, so that one test
   * at a method's entry serves as both the stack check and the safepoint poll.
   */
  public volatile @Address long stackLimit;

  /** Whether an exception is unwinding the stack; the throwable is in a root slot. */
  public boolean hasException;

  /** Where the interpreter goes on after a deoptimisation; the frame is 0 at other times. */
  public @Address long resumeFp;

  public @Address long resumePc;

  /** The instruction at which the interpreter's inner loop last stopped. */
  public @Address long stoppedPc;

  /** The instructions that may run before the {@link InstructionMeter} wants a report. */
  public long allowance;

  /** Where compiled code puts the values that a benchmark wants computed. Nothing reads it. */
  public long blackhole;

  /** Whether this is the compiler's own thread, which has no frames and no guest object. */
  public boolean isCompiler;

  /** While set, resolution fails where it would have to load a class or run guest code. */
  public boolean loadingForbidden;

  /** Set while an {@code OutOfMemoryError} is being made, which may itself run out of memory. */
  public boolean reportingOutOfMemory;

  /** Set while the security manager vets a class, since its own code has classes to resolve. */
  public boolean checkingPackageAccess;

  /** Set while the thread is blocked in a function of the host's, which may call the guest. */
  public boolean isInHostFunction;

  /** How many of the host's functions have called the guest and wait for it. */
  public int hostFunctionDepth;

  /** The innermost class whose supertypes this thread is loading. */
  public @Nullable Derivation derivation;

  /** Whether another thread has left a throwable for this one; it is in a root slot. */
  public boolean hasAsynchronousException;

  boolean suspended;
  long allowanceGranted;
  boolean isHousekeeper;
  volatile boolean blocked = true;
  @Address long handleTop;

  /** The state of the generator of identity hashes, which is never 0. */
  int hashSeed = 0x2545f491;

  private final @Address long roots;
  private final @Address long handleEnd;

  /** Makes a thread in the blocked state; {@link Safepoints#attach} lets it run. */
  public VmThread(Vm vm, long stackSize) {
    this.vm = vm;
    this.metadataBase = vm.methodArea.metadata.base;
    this.cardTableBias = vm.heap.cardTableBias();
    this.methods = vm.methodArea.methods;
    this.isCounting = vm.options.countInstructions;
    long size = ObjectLayout.align(Math.max(stackSize, MINIMUM_STACK_SIZE));
    // A native frame takes at least 24 bytes, so handles do not run out before the stack does.
    long handleSize = 4 * size;
    this.stackBottom = Memory.allocate(size + ReservedStack.SIZE + Frames.HEADROOM + handleSize);
    this.stackEnd = stackBottom + size;
    this.roots = stackEnd + ReservedStack.SIZE + Frames.HEADROOM;
    this.handleTop = roots;
    this.handleEnd = roots + handleSize;
    this.sp = stackBottom;
    this.stackLimit = stackEnd;
    handle(0);
    handle(0);
    handle(0);
  }

  /** The guest's {@code Thread} object, or null before it is made. */
  @ForceInline
  public @Ref long threadObject() {
    return Memory.getLong(roots);
  }

  public void setThreadObject(@Ref long object) {
    Memory.putLong(roots, object);
  }

  /** The throwable that is unwinding the stack. */
  public @Ref long exception() {
    return Memory.getLong(roots + Frames.SLOT);
  }

  public void setException(@Ref long throwable) {
    Memory.putLong(roots + Frames.SLOT, throwable);
    hasException = throwable != 0;
  }

  /** Ends the unwinding, and returns the throwable. */
  public @Ref long takeException() {
    long throwable = exception();
    setException(0);
    return throwable;
  }

  @Ref
  long asynchronousException() {
    return Memory.getLong(roots + 2 * Frames.SLOT);
  }

  void setAsynchronousException(@Ref long throwable) {
    Memory.putLong(roots + 2 * Frames.SLOT, throwable);
    hasAsynchronousException = throwable != 0;
  }

  /** Roots a reference until the enclosing native, slow path or {@link HandleScope} ends. */
  public Handle handle(@Ref long object) {
    long slot = handleTop;
    if (slot == handleEnd) {
      throw new IllegalStateException("handles leak: a loop needs a handle scope");
    }
    Memory.putLong(slot, object);
    handleTop = slot + Frames.SLOT;
    return new Handle(slot);
  }

  /** The room that handles take, which is a measure of how deep the runtime has recursed. */
  public long handleBytes() {
    return handleTop - roots;
  }

  public HandleScope handleScope() {
    return new HandleScope(this);
  }

  public VmClass classOf(@Ref long object) {
    return vm.methodArea.classById(ObjectLayout.classId(object));
  }

  /** Loads a class with the bootstrap loader, without initialising it. */
  public VmClass bootClass(String name) {
    return vm.methodArea.bootLoader.load(this, name);
  }

  @ForceInline
  public boolean isAskedToStop() {
    return stackLimit == 0;
  }

  /** Whether the thread is waiting, or is outside the machine. */
  public boolean isBlocked() {
    return blocked;
  }

  /** Stops here if a safepoint is pending. Raw references are stale afterwards. */
  public void poll() {
    checkAllowance();
    if (isAskedToStop()) {
      block();
      unblock();
    }
  }

  /** Stops the machine here if it has run all the instructions that it may. */
  @ForceInline
  public void checkAllowance() {
    if (allowance < 0) {
      vm.meter.enforce(this);
    }
  }

  /** Counts a native's work on many bytes, at one instruction for every eight. */
  @ForceInline
  public void countBytes(long size) {
    if (isCounting) {
      allowance -= size >>> 3;
    }
  }

  /** Counts as stopped from here on, and so may not touch the heap until {@link #unblock}. */
  public void block() {
    Monitors.releaseKept(this);
    blocked = true;
    if (isAskedToStop()) {
      vm.safepoints.arrived();
    }
  }

  /**
   * Waits for any safepoint to end. The caller must hold no host lock that others may want.
   *
   * @throws Stopped if the machine has ended
   */
  public void unblock() {
    blocked = false;
    if (isAskedToStop()) {
      vm.safepoints.awaitResumption(this);
    }
  }

  /** Visits the slots of this thread's handles. Its frames are reached by a {@code StackCursor}. */
  public void visitHandles(LongConsumer visitor) {
    for (long slot = roots; slot < handleTop; slot += Frames.SLOT) {
      visitor.accept(slot);
    }
  }
}
