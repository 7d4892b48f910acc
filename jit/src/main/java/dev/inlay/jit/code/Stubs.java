package dev.inlay.jit.code;

import dev.inlay.runtime.GuestException;
import dev.inlay.runtime.code.Code;
import dev.inlay.runtime.code.Frames;
import dev.inlay.runtime.heap.ObjectLayout;
import dev.inlay.runtime.memory.Address;
import dev.inlay.runtime.memory.Memory;
import dev.inlay.runtime.memory.Ref;
import dev.inlay.runtime.methodarea.ClassRecord;
import dev.inlay.runtime.methodarea.LookupCache;
import dev.inlay.runtime.methodarea.VmClass;
import dev.inlay.runtime.objects.Allocation;
import dev.inlay.runtime.objects.ArrayCopy;
import dev.inlay.runtime.objects.ArrayFill;
import dev.inlay.runtime.objects.Throwables;
import dev.inlay.runtime.thread.Monitors;
import dev.inlay.runtime.thread.VmThread;
import java.util.Arrays;
import jdk.internal.vm.annotation.DontInline;
import jdk.internal.vm.annotation.ForceInline;

/**
 * The host methods that templates call. The small ones are inlined by the host's compiler; the slow
 * paths never are. Those that take a link word may collect, and report an exception as all compiled
 * code does, by {@link VmThread#hasException}.
 */
public final class Stubs {
  private static final int STRESS_PERIOD = 7;
  private static final int LONG_LOOP = 24;

  private Stubs() {}

  /** Ends the caller's frame with its link word, and finds the code to call. */
  @ForceInline
  public static Code link(VmThread thread, @Address long sp, long link, int methodId) {
    linkOnly(thread, sp, link);
    return thread.methods.code(methodId);
  }

  /** This and the next two serve code that seldom runs, and spare the host a copy of each. */
  @DontInline
  public static long call(
      VmThread thread, @Address long sp, long link, int methodId, long a0, long a1, long a2) {
    return link(thread, sp, link, methodId).call(thread, sp, a0, a1, a2);
  }

  @DontInline
  public static @Ref long newInstanceApart(
      VmThread thread, @Address long sp, long link, int classId, int size) {
    return newInstance(thread, sp, link, classId, size);
  }

  @DontInline
  public static @Ref long newArrayApart(
      VmThread thread, @Address long sp, long link, int classId, int shift, int length) {
    return newArray(thread, sp, link, classId, shift, length);
  }

  /** For a method that calls itself, and so has the code at hand. */
  @ForceInline
  public static void linkOnly(VmThread thread, @Address long sp, long link) {
    Memory.putLong(sp - Frames.SLOT, link);
  }

  @ForceInline
  public static @Ref long newInstance(
      VmThread thread, @Address long sp, long link, int classId, int size) {
    return Allocation.fits(thread, size)
        ? Allocation.takeInstance(thread, classId, size)
        : newInstanceSlowly(thread, sp, link, classId);
  }

  @DontInline
  private static @Ref long newInstanceSlowly(
      VmThread thread, @Address long sp, long link, int classId) {
    stop(thread, sp, link);
    try {
      return Allocation.newInstance(thread, thread.vm.methodArea.classById(classId));
    } catch (GuestException e) {
      return fail(thread, e);
    }
  }

  /** A box's one field fills a word with its padding. */
  @ForceInline
  public static @Ref long newBox(
      VmThread thread, @Address long sp, long link, int classId, long word) {
    long box = newInstance(thread, sp, link, classId, ObjectLayout.HEADER_SIZE + Long.BYTES);
    if (box != 0) {
      Memory.putLong(box + ObjectLayout.HEADER_SIZE, word);
    }
    return box;
  }

  @ForceInline
  public static @Ref long newArray(
      VmThread thread, @Address long sp, long link, int classId, int shift, int length) {
    long array = Allocation.tryArray(thread, classId, shift, length);
    return array != 0 ? array : newArraySlowly(thread, sp, link, classId, length);
  }

  @DontInline
  private static @Ref long newArraySlowly(
      VmThread thread, @Address long sp, long link, int classId, int length) {
    stop(thread, sp, link);
    try {
      return Allocation.newArray(thread, thread.vm.methodArea.classById(classId), length);
    } catch (GuestException e) {
      return fail(thread, e);
    }
  }

  /** {@code Array.newInstance} from the thread's buffer, or 0 if that takes anything more. */
  public static @Ref long tryNewArray(VmThread thread, @Ref long componentMirror, int length) {
    VmClass component =
        componentMirror == 0 ? null : thread.vm.methodArea.mirrors.classOf(componentMirror);
    return component == null || !component.hasArrayClass()
        ? 0
        : Allocation.tryArray(
            thread, component.arrayClass(thread).id, component.kind.shift, length);
  }

  /** The lengths are where a callee's arguments would be. */
  @DontInline
  public static @Ref long newMultiArray(VmThread thread, @Address long sp, long link) {
    stop(thread, sp, link);
    int[] lengths = new int[(int) Memory.getLong(Frames.argument(sp, 1))];
    Arrays.setAll(lengths, i -> (int) Memory.getLong(Frames.argument(sp, 2 + i)));
    VmClass type = thread.vm.methodArea.classById((int) Memory.getLong(Frames.argument(sp, 0)));
    try {
      return Allocation.newMultiArray(thread, type, lengths);
    } catch (GuestException e) {
      return fail(thread, e);
    }
  }

  @DontInline
  public static void lock(VmThread thread, @Address long sp, long link, @Ref long object) {
    stop(thread, sp, link);
    Monitors.enter(thread, object);
  }

  /** Returns false, having done nothing, if the thread does not own the monitor. */
  @ForceInline
  public static boolean unlock(VmThread thread, @Ref long object) {
    return Monitors.tryExit(thread, object) || unlockSlowly(thread, object);
  }

  @DontInline
  private static boolean unlockSlowly(VmThread thread, @Ref long object) {
    try {
      Monitors.exit(thread, object);
      return true;
    } catch (GuestException e) {
      return false;
    }
  }

  @ForceInline
  public static void count(VmThread thread, int instructions) {
    thread.allowance -= instructions;
  }

  @DontInline
  public static void poll(VmThread thread, @Address long sp, long link) {
    stop(thread, sp, link);
    thread.poll();
  }

  @ForceInline
  public static int identityHash(VmThread thread, @Ref long object) {
    int hash = Monitors.tryIdentityHash(object);
    return hash != 0 ? hash : identityHashSlowly(thread, object);
  }

  @DontInline
  private static int identityHashSlowly(VmThread thread, @Ref long object) {
    return Monitors.identityHash(thread, object);
  }

  @ForceInline
  public static boolean isExactly(@Ref long object, boolean ifNull, int classId) {
    return object == 0 ? ifNull : ObjectLayout.classId(object) == classId;
  }

  /** Takes the address that the class's display entry would have in a record with id 0. */
  @ForceInline
  public static boolean isInDisplay(
      @Ref long object, boolean ifNull, int classId, @Address long entry) {
    return object == 0 ? ifNull : Memory.getInt(entry + ObjectLayout.classId(object)) == classId;
  }

  @ForceInline
  public static boolean isInCache(@Ref long object, boolean ifNull, int key, VmThread thread) {
    return object == 0
        ? ifNull
        : LookupCache.lookUp(thread, ObjectLayout.classId(object), key) != 0;
  }

  /** An {@code Object[]} takes anything, and saying so early spares a look at the value. */
  @ForceInline
  public static boolean canStore(
      VmThread thread, int arrayClassId, int objectArrayId, @Ref long array, @Ref long value) {
    return arrayClassId == objectArrayId || ClassRecord.canStore(thread, array, value);
  }

  /** The length of an array, or -1 for null and for any other object. */
  @ForceInline
  public static int arrayLength(VmThread thread, @Ref long object) {
    return object != 0 && ClassRecord.componentId(thread.metadataBase, object) != 0
        ? ObjectLayout.length(object)
        : -1;
  }

  @ForceInline
  public static @Ref long readField(@Ref long object, int offset) {
    return Memory.getLong(object + offset);
  }

  @ForceInline
  public static @Ref long firstNonNull(@Ref long first, @Ref long second) {
    return first != 0 ? first : second;
  }

  /** How many steps up lead from one number to another, as an unsigned number; 0 if it is below. */
  @ForceInline
  public static long distance(long from, long to) {
    return from < to ? to - from : 0;
  }

  /** The passes of a loop whose guards have shown it to stay within a short array. */
  @ForceInline
  public static int span(int low, int high, int extra) {
    return low > high ? 0 : (high - low + extra) & Allocation.SHORT_ARRAY;
  }

  /** Does a filling loop's work if it is long enough, and returns the counter to go on with. */
  @ForceInline
  public static int fillAhead(
      int first, int limit, int shift, long bits, @Ref long array, int index) {
    return (long) limit - first >= LONG_LOOP
            && array != 0
            && ArrayFill.tryFill(array, index, index + limit - first, bits, shift)
        ? limit
        : first;
  }

  /** The same for a copying loop, unless it would read what it has written. */
  @ForceInline
  public static int copyAhead(
      VmThread thread,
      int first,
      int limit,
      int shift,
      @Ref long source,
      int from,
      @Ref long target,
      int to) {
    boolean suits =
        (long) limit - first >= LONG_LOOP
            && source != 0
            && target != 0
            && (source != target || to <= from);
    return suits
            && ArrayCopy.tryCopyPrimitives(thread, source, from, target, to, limit - first, shift)
        ? limit
        : first;
  }

  public static boolean isInitializing(VmThread thread, int classId) {
    return thread.vm.methodArea.classById(classId).initialization.isRunningOn(thread);
  }

  /** Fails at regular intervals, for {@code -XX:+DeoptimizeALot}. */
  public static boolean survivesStress(VmThread thread) {
    return thread.vm.counters.stressChecks.incrementAndGet() % STRESS_PERIOD != 0;
  }

  private static void stop(VmThread thread, @Address long sp, long link) {
    Memory.putLong(sp - Frames.SLOT, link);
    thread.sp = sp;
  }

  private static @Ref long fail(VmThread thread, GuestException exception) {
    Throwables.deliver(thread, exception);
    return 0;
  }
}
