package dev.inlay.jit.ir;

import dev.inlay.interpreter.InterpretedMethod;
import dev.inlay.runtime.memory.Address;
import dev.inlay.runtime.methodarea.Kind;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** The interpreter frames that stand for a point in compiled code, and the values to fill in. */
public final class FrameState {
  /**
   * One frame, {@code offset} bytes above the compiled frame's start, stopped at an instruction.
   */
  public record Frame(InterpretedMethod method, int offset, int index, @Address long pc) {}

  /**
   * An object that has to be made. Its fields' values are in {@link #values} from {@code first}.
   */
  public record VirtualObject(Node node, List<Part> fields, int first) {}

  /** A field or an element of such an object. */
  public record Part(Kind kind, int offset) {
    /** The last part of an object that has a {@link Node#origin}. No field lies in the header. */
    public static final Part ORIGIN = new Part(Kind.REFERENCE, 0);
  }

  /** From the outermost to the innermost. */
  public final List<Frame> frames = new ArrayList<>();

  /** The values of the frames' slots, then those of the virtual objects' fields. */
  public final List<Node> values = new ArrayList<>();

  /** For each slot's value, its offset from the compiled frame's start. */
  public final List<Integer> offsets = new ArrayList<>();

  public final List<VirtualObject> virtualObjects = new ArrayList<>(0);

  /** The places in {@link #values} of the objects that synchronized methods have locked. */
  public final List<Integer> methodLocks = new ArrayList<>(0);

  /** Whether the frames may own other monitors, which only their own handlers would release. */
  public boolean mayHoldLocks;

  /** The instructions that have run by here, and that the code has not yet reported. */
  public long uncounted;

  /** Starts a state for a method inlined at {@code caller}, or for the outermost. */
  public FrameState(
      @Nullable FrameState caller, InterpretedMethod method, int index, @Address long pc) {
    this(caller);
    frames.add(new Frame(method, caller == null ? 0 : caller.size(), index, pc));
  }

  private FrameState(@Nullable FrameState other) {
    if (other != null) {
      mayHoldLocks = other.mayHoldLocks;
      methodLocks.addAll(other.methodLocks);
      frames.addAll(other.frames);
      values.addAll(other.values);
      offsets.addAll(other.offsets);
      virtualObjects.addAll(other.virtualObjects);
    }
  }

  /** A copy that has another value in place of one. */
  public FrameState replacing(Node value, Node other) {
    FrameState copy = new FrameState(this);
    copy.uncounted = uncounted;
    Collections.replaceAll(copy.values, value, other);
    return copy;
  }

  /** Gives a value to a slot of the innermost frame. */
  public void put(int slot, Node value) {
    if (value.is(Operation.VIRTUAL) && !values.contains(value)) {
      // Its constructor has not run, so it has no fields to fill in.
      virtualObjects.add(new VirtualObject(value, List.of(), 0));
    }
    values.add(value);
    offsets.add(frames.get(frames.size() - 1).offset + slot);
  }

  /** The bytes of stack that the frames take. */
  public int size() {
    Frame last = frames.get(frames.size() - 1);
    return last.offset + last.method.frameSize();
  }
}
