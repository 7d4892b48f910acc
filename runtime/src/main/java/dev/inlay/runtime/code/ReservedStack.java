package dev.inlay.runtime.code;

import dev.inlay.runtime.memory.Address;
import dev.inlay.runtime.objects.Throwables;
import dev.inlay.runtime.thread.VmThread;
import jdk.internal.vm.annotation.DontInline;
import jdk.internal.vm.annotation.ForceInline;

/**
 * The room past a stack's end that the JDK's critical sections may use, so that an overflow cannot
 * leave a lock half taken (JEP 270).
 */
public final class ReservedStack {
  public static final int SIZE = 4096;

  private static final String ANNOTATION = "Ljdk/internal/vm/annotation/ReservedStackAccess;";

  /** No critical section calls further down than this. */
  private static final int DEEPEST = 24;

  private ReservedStack() {}

  /** Throws {@code StackOverflowError} unless a new frame may end at this address. */
  @ForceInline
  public static void requireRoom(VmThread thread, @Address long end) {
    if (end > thread.stackEnd && (end > thread.stackEnd + SIZE || !isInCriticalSection(thread))) {
      throw Throwables.stackOverflow(thread);
    }
  }

  @DontInline
  private static boolean isInCriticalSection(VmThread thread) {
    StackCursor cursor = new StackCursor(thread);
    Location at = cursor.next();
    for (int depth = 0; at != null && depth < DEEPEST; depth++, at = cursor.next()) {
      if (at.method().hasJdkAnnotation(ANNOTATION)) {
        return true;
      }
    }
    return false;
  }
}
