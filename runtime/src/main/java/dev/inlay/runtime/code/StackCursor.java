package dev.inlay.runtime.code;

import dev.inlay.runtime.memory.Address;
import dev.inlay.runtime.memory.Memory;
import dev.inlay.runtime.methodarea.IdTable;
import dev.inlay.runtime.thread.VmThread;
import java.util.Objects;
import java.util.function.LongConsumer;
import org.jspecify.annotations.Nullable;

/** Walks the stack of the current thread, or of a stopped one, from the newest frame down. */
public final class StackCursor {
  private final IdTable<FrameMap> frameMaps;
  private final @Address long bottom;
  private @Address long fp;
  private int position;
  private @Nullable FrameMap frameMap;
  private @Nullable Location location;

  public StackCursor(VmThread thread) {
    this.frameMaps = thread.vm.methodArea.frameMaps;
    this.bottom = thread.stackBottom;
    this.fp = thread.sp;
  }

  /** Moves to the next frame in memory, which may stand for several inlined methods. */
  public @Nullable FrameMap nextFrame() {
    if (fp == bottom) {
      return null;
    }
    long link = Memory.getLong(fp - Frames.SLOT);
    FrameMap map = frameMaps.get(Frames.frameMapId(link));
    frameMap = map;
    position = Frames.position(link);
    fp -= map.frameSize();
    return map;
  }

  /** Visits the reference slots of the frame that {@link #nextFrame} reached. */
  public void visitReferences(LongConsumer visitor) {
    Objects.requireNonNull(frameMap).visitReferences(fp, position, visitor);
  }

  /** Makes the frame that {@link #nextFrame} reached let go of what it no longer needs. */
  public void clearDeadReferences() {
    Objects.requireNonNull(frameMap).clearDeadReferences(fp, position);
  }

  /**
   * The innermost method of the frame that {@link #nextFrame} reached; null if it has run nothing.
   */
  public @Nullable Location runningLocation() {
    FrameMap map = Objects.requireNonNull(frameMap);
    return map.isEntering(position) ? null : map.location(position);
  }

  /** An argument of the native method that the cursor has reached. */
  public long nativeArgument(int index) {
    return Memory.getLong(Frames.argument(fp, index));
  }

  /** Moves to the next method activation, as the guest sees them; null after the last. */
  public @Nullable Location next() {
    location = location == null ? null : location.caller();
    if (location == null) {
      FrameMap map = nextFrame();
      location = map == null ? null : map.location(position);
    }
    return location;
  }
}
