package dev.inlay.runtime.natives.invoke;

import dev.inlay.runtime.GuestException;
import dev.inlay.runtime.code.Calls;
import dev.inlay.runtime.code.Location;
import dev.inlay.runtime.code.StackCursor;
import dev.inlay.runtime.memory.Ref;
import dev.inlay.runtime.methodarea.VmClass;
import dev.inlay.runtime.methodarea.VmMethod;
import dev.inlay.runtime.natives.binding.Native;
import dev.inlay.runtime.natives.binding.NativesOf;
import dev.inlay.runtime.natives.binding.Releases;
import dev.inlay.runtime.objects.GuestArrays;
import dev.inlay.runtime.thread.Handle;
import dev.inlay.runtime.thread.VmThread;
import java.util.Map;
import java.util.concurrent.ConcurrentHashMap;
import org.jspecify.annotations.Nullable;

/** Hands the current thread's frames to a {@code StackWalker}, a batch at a time. */
@NativesOf({"java/lang/StackStreamFactory", "java/lang/StackFrameInfo", StackWalkerNatives.WALKER})
public final class StackWalkerNatives {
  static final String WALKER = "java/lang/StackStreamFactory$AbstractStackWalker";

  // The mode bits of StackStreamFactory.
  private static final int CLASSES_ONLY = 0x2;
  private static final int GET_CALLER_CLASS = 0x4;
  private static final int SHOW_HIDDEN_FRAMES = 0x20;

  /** The walks under way, by the address of their native's frame, which is the JDK's "anchor". */
  private static final class Walks {
    final Map<Long, Walk> open = new ConcurrentHashMap<>();
  }

  /** A position among the frames below the walker's own, which stay put while it runs. */
  private static final class Walk {
    private final StackCursor cursor;
    private @Nullable Location next;

    Walk(VmThread thread, int skip) {
      VmClass walker = thread.bootClass(WALKER);
      cursor = new StackCursor(thread);
      next = cursor.next();
      while (next != null && isWalkerClass(next.method().holder, walker)) {
        next = cursor.next();
      }
      for (int i = 0; i < skip; i++) {
        take(SHOW_HIDDEN_FRAMES);
      }
    }

    @Nullable Location take(long mode) {
      while (next != null && (mode & SHOW_HIDDEN_FRAMES) == 0 && next.method().isHidden()) {
        next = cursor.next();
      }
      Location taken = next;
      next = taken == null ? null : cursor.next();
      return taken;
    }

    private static boolean isWalkerClass(VmClass type, VmClass walker) {
      return type.isSubtypeOf(walker) || type.name.equals("java/lang/StackWalker");
    }
  }

  private StackWalkerNatives() {}

  /** Checks the one mode bit that has the same name in every release. */
  @Native
  public static boolean checkStackWalkModes(VmThread thread) {
    VmClass factory = thread.bootClass("java/lang/StackStreamFactory");
    return factory.field("SHOW_HIDDEN_FRAMES").getInt(factory.mirror()) == SHOW_HIDDEN_FRAMES;
  }

  @Native
  @Releases(to = 17)
  public static @Ref long callStackWalk(
      VmThread thread, Handle walker, long mode, int skip, int count, int start, Handle frames) {
    Walk walk = new Walk(thread, skip);
    int end = start + fill(thread, walk, mode, count, start, frames);
    return consume(thread, walker, walk, skip, count, start, end);
  }

  @Native
  @Releases(from = 21, to = 21)
  public static @Ref long callStackWalk(
      VmThread thread,
      Handle walker,
      long mode,
      int skip,
      Handle unusedScope,
      Handle unusedContinuation,
      int count,
      int start,
      Handle frames) {
    return callStackWalk(thread, walker, mode, skip, count, start, frames);
  }

  /**
   * Since JDK 25 a batch is given by the size of its buffer, and answered by its number of frames.
   */
  @Native
  @Releases(from = 25)
  public static @Ref long callStackWalk(
      VmThread thread,
      Handle walker,
      int mode,
      int skip,
      Handle unusedScope,
      Handle unusedContinuation,
      int size,
      int start,
      Handle frames) {
    Walk walk = new Walk(thread, skip);
    int count = fill(thread, walk, mode, size - start, start, frames);
    return consume(thread, walker, walk, skip, count, start, start + count);
  }

  @Native
  @Releases(to = 21)
  public static int fetchStackFrames(
      VmThread thread, long mode, long anchor, int count, int start, Handle frames) {
    return start + fill(thread, walkAt(thread, anchor), mode, count, start, frames);
  }

  @Native
  @Releases(from = 25)
  public static int fetchStackFrames(
      VmThread thread,
      int mode,
      long anchor,
      int unusedLastCount,
      int size,
      int start,
      Handle frames) {
    return fill(thread, walkAt(thread, anchor), mode, size - start, start, frames);
  }

  @Native
  @Releases(from = 25)
  public static void expandStackFrameInfo(VmThread thread, Handle frame) {
    FrameInfos.of(thread).expand(thread, frame);
  }

  /** Has the walker take the first batch, and ask for more while it wants them. */
  private static @Ref long consume(
      VmThread thread, Handle walker, Walk walk, int skip, int count, int start, int end) {
    long anchor = thread.sp;
    Map<Long, Walk> open = walks(thread);
    open.put(anchor, walk);
    try {
      VmMethod consume =
          thread.bootClass(WALKER).method("doStackWalk", "(JIIII)Ljava/lang/Object;");
      return Calls.call(thread, consume, walker, anchor, skip, count, start, end);
    } finally {
      open.remove(anchor);
    }
  }

  private static Walk walkAt(VmThread thread, long anchor) {
    Walk walk = walks(thread).get(anchor);
    if (walk == null || anchor < thread.stackBottom || anchor > thread.sp) {
      throw GuestException.of("InternalError", "doStackWalk: corrupted buffers");
    }
    return walk;
  }

  /** Returns the number of frames that it stored. */
  private static int fill(
      VmThread thread, Walk walk, long mode, int count, int start, Handle frames) {
    GuestArrays.checkRange(frames.nonNull(), start, count);
    FrameInfos infos = FrameInfos.of(thread);
    for (int i = 0; i < count; i++) {
      Location at = walk.take(mode);
      if (at == null) {
        return i;
      }
      if ((mode & GET_CALLER_CLASS) != 0 && i == 0 && MemberNames.isCallerSensitive(at.method())) {
        throw GuestException.of(
            "UnsupportedOperationException",
            "StackWalker::getCallerClass called from @CallerSensitive '"
                + at.method().externalName()
                + "' method");
      }
      infos.store(thread, frames, start + i, at, (mode & CLASSES_ONLY) != 0);
    }
    return count;
  }

  private static Map<Long, Walk> walks(VmThread thread) {
    return thread.vm.service(Walks.class, vm -> new Walks()).open;
  }
}
