package dev.inlay.runtime.natives.misc;

import dev.inlay.runtime.code.Location;
import dev.inlay.runtime.code.StackCursor;
import dev.inlay.runtime.methodarea.VmField;
import dev.inlay.runtime.natives.binding.Native;
import dev.inlay.runtime.natives.binding.NativesOf;
import dev.inlay.runtime.natives.binding.Releases;
import dev.inlay.runtime.thread.Handle;
import dev.inlay.runtime.thread.VmThread;
import java.util.HashSet;
import java.util.Set;

/** Closing a memory scope that several threads share. */
@NativesOf("jdk/internal/misc/ScopedMemoryAccess")
public final class ScopedMemoryAccessNatives {
  private static final String SCOPED = "Ljdk/internal/misc/ScopedMemoryAccess$Scoped;";

  private ScopedMemoryAccessNatives() {}

  @Native
  @Releases(to = 17)
  public static boolean closeScope0(VmThread thread, Handle scope, Handle unusedError) {
    return closeScope0(thread, scope);
  }

  @Native("closeScope0")
  @Releases(from = 25)
  public static void closeScope(VmThread thread, Handle scope, Handle unusedError) {
    closeScope0(thread, scope);
  }

  /** The scope is marked as closing, so it only remains to outwait accesses that began before. */
  @Native
  @Releases(from = 21, to = 21)
  public static boolean closeScope0(VmThread thread, Handle unusedScope) {
    Set<VmThread> accessing = new HashSet<>(thread.vm.safepoints.threads());
    while (!accessing.isEmpty()) {
      thread.vm.safepoints.stopTheWorld(thread);
      try {
        accessing.retainAll(thread.vm.safepoints.threads());
        accessing.removeIf(other -> !isAccessing(other));
      } finally {
        thread.vm.safepoints.resumeTheWorld();
      }
      Thread.yield();
    }
    return true;
  }

  /** Whether this is the plain field by which each access learns that its memory is still there. */
  public static boolean isLiveness(VmField field) {
    return field.name.equals("state") && field.holder.packageName.equals("jdk/internal/foreign");
  }

  private static boolean isAccessing(VmThread thread) {
    StackCursor cursor = new StackCursor(thread);
    for (Location at = cursor.next(); at != null; at = cursor.next()) {
      if (at.method().hasJdkAnnotation(SCOPED)) {
        return true;
      }
    }
    return false;
  }
}
