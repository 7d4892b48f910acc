package dev.inlay.runtime.objects;

import dev.inlay.runtime.code.Location;
import dev.inlay.runtime.code.StackCursor;
import dev.inlay.runtime.heap.ObjectLayout;
import dev.inlay.runtime.memory.Memory;
import dev.inlay.runtime.memory.Ref;
import dev.inlay.runtime.methodarea.Kind;
import dev.inlay.runtime.methodarea.VmClass;
import dev.inlay.runtime.methodarea.VmMethod;
import dev.inlay.runtime.methodarea.WellKnown;
import dev.inlay.runtime.thread.Handle;
import dev.inlay.runtime.thread.HandleScope;
import dev.inlay.runtime.thread.VmThread;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * The stack trace inside a throwable. It is kept as a {@code long[]} of method ids and bytecode
 * offsets, and becomes names and line numbers only if the guest asks. When some of the methods
 * could be unloaded, an {@code Object[]} holds that array and then their classes' mirrors.
 */
public final class Backtraces {
  public static final int MAXIMUM_DEPTH = 1024;

  /** Marks a first frame that is not where the throwable was made, as that method is hidden. */
  private static final long BELOW_HIDDEN = 1L << 31;

  private Backtraces() {}

  /** Records the current stack, less the frames that are creating the throwable. */
  public static void fillIn(VmThread thread, Handle throwable) {
    VmClass type = thread.classOf(throwable.get());
    StackCursor cursor = new StackCursor(thread);
    Location at = cursor.next();
    while (at != null && isOwn(at.method(), "fillInStackTrace", type)) {
      at = cursor.next();
    }
    while (at != null && isOwn(at.method(), "<init>", type)) {
      at = cursor.next();
    }
    long flags = at != null && at.method().isHidden() ? BELOW_HIDDEN : 0;
    long[] frames = new long[32];
    int depth = 0;
    List<VmClass> unloadable = new ArrayList<>();
    for (; at != null && depth < MAXIMUM_DEPTH; at = cursor.next()) {
      VmMethod method = at.method();
      if (!method.isHidden()) {
        frames = depth < frames.length ? frames : Arrays.copyOf(frames, depth * 2);
        frames[depth++] = (long) at.bci() << 32 | flags | method.id;
        flags = 0;
        if (!method.holder.storage.isPermanent && !unloadable.contains(method.holder)) {
          unloadable.add(method.holder);
        }
      }
    }
    WellKnown known = thread.vm.wellKnown();
    known.throwableBacktrace.setRef(thread, throwable, store(thread, frames, depth, unloadable));
    known.throwableDepth.setInt(throwable.get(), depth);
  }

  /** The frames that a throwable recorded, newest first. */
  public static List<Location> read(VmThread thread, @Ref long throwable) {
    return decodeAll(thread, thread.vm.wellKnown().throwableBacktrace.getRef(throwable));
  }

  /** The frames in the value of a throwable's {@code backtrace} field. */
  public static List<Location> decodeAll(VmThread thread, @Ref long backtrace) {
    long array = framesOf(thread, backtrace);
    List<Location> frames = new ArrayList<>();
    for (int i = 0; array != 0 && i < ObjectLayout.length(array); i++) {
      frames.add(decode(thread, frame(array, i)));
    }
    return frames;
  }

  /** Where a throwable was made, if its trace shows that. */
  public static @Nullable Location origin(VmThread thread, @Ref long throwable) {
    long array = framesOf(thread, thread.vm.wellKnown().throwableBacktrace.getRef(throwable));
    return array == 0 || ObjectLayout.length(array) == 0 || (frame(array, 0) & BELOW_HIDDEN) != 0
        ? null
        : decode(thread, frame(array, 0));
  }

  private static @Ref long framesOf(VmThread thread, @Ref long backtrace) {
    return backtrace != 0 && thread.classOf(backtrace) == thread.vm.wellKnown().objectArray
        ? GuestArrays.getRef(backtrace, 0)
        : backtrace;
  }

  private static long frame(@Ref long array, int index) {
    return Memory.getLong(GuestArrays.element(array, index, Kind.LONG.shift));
  }

  private static Location decode(VmThread thread, long frame) {
    return new Location(
        thread.methods.method((int) (frame & ~BELOW_HIDDEN)), (int) (frame >> 32), null);
  }

  private static boolean isOwn(VmMethod method, String name, VmClass throwableClass) {
    return method.name.equals(name) && throwableClass.isSubtypeOf(method.holder);
  }

  private static @Ref long store(
      VmThread thread, long[] frames, int depth, List<VmClass> unloadable) {
    long array = Allocation.newArray(thread, thread.vm.wellKnown().longArray, depth);
    for (int i = 0; i < depth; i++) {
      Memory.putLong(GuestArrays.element(array, i, Kind.LONG.shift), frames[i]);
    }
    if (unloadable.isEmpty()) {
      return array;
    }
    try (HandleScope scope = thread.handleScope()) {
      Handle rooted = scope.handle(array);
      Handle holder = GuestArrays.ofObjects(thread, 1 + unloadable.size());
      GuestArrays.setRef(thread, holder, 0, rooted.get());
      for (int i = 0; i < unloadable.size(); i++) {
        GuestArrays.setRef(thread, holder, 1 + i, unloadable.get(i).mirror());
      }
      return holder.get();
    }
  }
}
