package dev.inlay.runtime.natives.lang;

import dev.inlay.runtime.code.Location;
import dev.inlay.runtime.heap.ObjectLayout;
import dev.inlay.runtime.natives.binding.Native;
import dev.inlay.runtime.natives.binding.NativesOf;
import dev.inlay.runtime.natives.binding.Releases;
import dev.inlay.runtime.natives.invoke.FrameInfos;
import dev.inlay.runtime.objects.Backtraces;
import dev.inlay.runtime.objects.GuestArrays;
import dev.inlay.runtime.objects.StackTraces;
import dev.inlay.runtime.thread.Handle;
import dev.inlay.runtime.thread.VmThread;
import java.util.List;

/** Reading a recorded stack trace. */
@NativesOf("java/lang/StackTraceElement")
public final class StackTraceElementNatives {
  private StackTraceElementNatives() {}

  @Native
  public static void initStackTraceElement(VmThread thread, Handle element, Handle frame) {
    Location at = FrameInfos.of(thread).locationOf(thread, frame.nonNull());
    StackTraces.describe(thread, element, at.method(), at.bci());
  }

  @Native
  @Releases(to = 17)
  public static void initStackTraceElements(VmThread thread, Handle elements, Handle throwable) {
    describe(thread, elements, Backtraces.read(thread, throwable.nonNull()));
  }

  @Native
  @Releases(from = 21)
  public static void initStackTraceElements(
      VmThread thread, Handle elements, Handle backtrace, int unusedDepth) {
    describe(thread, elements, Backtraces.decodeAll(thread, backtrace.get()));
  }

  private static void describe(VmThread thread, Handle elements, List<Location> frames) {
    // Another thread may have filled the throwable in again since the array was made.
    int count = Math.min(frames.size(), ObjectLayout.length(elements.nonNull()));
    Handle element = thread.handle(0);
    for (int i = 0; i < count; i++) {
      element.set(GuestArrays.getRef(elements.get(), i));
      StackTraces.describe(thread, element, frames.get(i).method(), frames.get(i).bci());
    }
  }
}
