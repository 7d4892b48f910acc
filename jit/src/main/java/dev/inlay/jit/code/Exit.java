package dev.inlay.jit.code;

import dev.inlay.jit.ir.FrameState;
import dev.inlay.jit.ir.Reason;
import dev.inlay.runtime.code.Location;
import dev.inlay.runtime.methodarea.Kind;
import dev.inlay.runtime.methodarea.VmClass;
import java.util.List;

/**
 * One way from compiled code back to the interpreter.
 *
 * @param reason why it is taken
 * @param location the guest code that takes it
 * @param recipe the frames to build, which several exits may share
 */
public record Exit(Reason reason, Location location, Recipe recipe) {
  /** Where a value is when compiled code leaves. */
  public enum Source {
    /** In the recipe itself. */
    CONSTANT,
    /** In the root slot at an address. */
    ROOT,
    /** At an offset from the compiled frame's start. */
    FRAME,
    /** Nowhere: it is one of the recipe's objects, by index. */
    OBJECT
  }

  /** A value and the offset, in the new frames or in its object, where it belongs. */
  public record Value(Kind kind, Source source, long bits, int offset) {}

  /**
   * An object that the compiler did away with, its fields' values, and whether it may be shared.
   */
  @SuppressWarnings("ArrayRecordComponent")
  public record RemovedObject(VmClass type, Value[] fields, boolean isFromValueOf) {}

  /**
   * The interpreter frames from the outermost in, their slots, the objects to make, which of the
   * slots hold methods' locks, and the instructions still to count.
   */
  @SuppressWarnings("ArrayRecordComponent")
  public record Recipe(
      FrameState.Frame[] frames,
      Value[] slots,
      List<RemovedObject> objects,
      List<Integer> lockSlots,
      long uncounted) {}
}
