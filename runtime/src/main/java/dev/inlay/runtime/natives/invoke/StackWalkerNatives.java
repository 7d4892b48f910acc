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
import dev.inlay.runtime.objects.GuestArrays;
import dev.inlay.runtime.thread.Handle;
import dev.inlay.runtime.thread.VmThread;
import java.util.Map;
import java.util.concurrent.ConcurrentHashMap;
import org.jspecify.annotations.Nullable;

/** Hands the current thread's frames to a {@code StackWalker}, a batch at a time. */
@NativesOf({"java/lang/StackStreamFactory", StackWalkerNatives.WALKER})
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

    Walk(VmThread thread, VmClass walker) {
      cursor = new StackCursor(thread);
      next = cursor.next();
      while (next != null && isWalkerClass(next.method().holder, walker)) {
        next = cursor.next();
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

  /** Checks that the JDK's mode bits are the ones that this class knows. */
  @Native
  public static boolean checkStackWalkModes(VmThread thread) {
    VmClass factory = thread.bootClass("java/lang/StackStreamFactory");
    return factory.field("FILL_CLASS_REFS_ONLY").getInt(factory.mirror()) == CLASSES_ONLY
        && factory.field("GET_CALLER_CLASS").getInt(factory.mirror()) == GET_CALLER_CLASS
        && factory.field("SHOW_HIDDEN_FRAMES").getInt(factory.mirror()) == SHOW_HIDDEN_FRAMES;
  }

  @Native
  public static @Ref long callStackWalk(
      VmThread thread, Handle walker, long mode, int skip, int count, int start, Handle frames) {
    VmClass walkerClass = thread.bootClass(WALKER);
    Walk walk = new Walk(thread, walkerClass);
    for (int i = 0; i < skip; i++) {
      walk.take(SHOW_HIDDEN_FRAMES);
    }
    int end = fill(thread, walk, mode, count, start, frames);
    long anchor = thread.sp;
    Map<Long, Walk> open = walks(thread);
    open.put(anchor, walk);
    try {
      VmMethod consume = walkerClass.method("doStackWalk", "(JIIII)Ljava/lang/Object;");
      return Calls.call(thread, consume, walker, anchor, skip, count, start, end);
    } finally {
      open.remove(anchor);
    }
  }

  @Native
  public static int fetchStackFrames(
      VmThread thread, long mode, long anchor, int count, int start, Handle frames) {
    Walk walk = walks(thread).get(anchor);
    if (walk == null || anchor < thread.stackBottom || anchor > thread.sp) {
      throw GuestException.of("InternalError", "doStackWalk: corrupted buffers");
    }
    return fill(thread, walk, mode, count, start, frames);
  }

  /** The method and offset that a {@code StackFrameInfo} was given. */
  public static Location locationOf(VmThread thread, @Ref long frame) {
    VmClass frameClass = thread.bootClass("java/lang/StackFrameInfo");
    VmMethod method =
        MemberNames.of(thread).methodOf(thread, frameClass.field("memberName").getRef(frame));
    return new Location(method, frameClass.field("bci").getInt(frame), null);
  }

  /** Returns the index after the last frame that it stored. */
  private static int fill(
      VmThread thread, Walk walk, long mode, int count, int start, Handle frames) {
    GuestArrays.checkRange(frames.nonNull(), start, count);
    VmClass frameClass = thread.bootClass("java/lang/StackFrameInfo");
    MemberNames names = MemberNames.of(thread);
    for (int i = start; i < start + count; i++) {
      Location at = walk.take(mode);
      if (at == null) {
        return i;
      }
      VmMethod method = at.method();
      if ((mode & CLASSES_ONLY) == 0) {
        long frame = GuestArrays.getRef(frames.get(), i);
        long member = frameClass.field("memberName").getRef(frame);
        names.setMethod(thread, member, method.holder, method, false);
        frameClass.field("bci").setInt(frame, at.bci());
      } else if ((mode & GET_CALLER_CLASS) != 0
          && i == start
          && MemberNames.isCallerSensitive(method)) {
        throw GuestException.of(
            "UnsupportedOperationException",
            "StackWalker::getCallerClass called from @CallerSensitive '"
                + method.externalName()
                + "' method");
      } else {
        GuestArrays.setRef(thread, frames, i, method.holder.mirror());
      }
    }
    return start + count;
  }

  private static Map<Long, Walk> walks(VmThread thread) {
    return thread.vm.service(Walks.class, vm -> new Walks()).open;
  }
}
