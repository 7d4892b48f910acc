package dev.inlay.runtime.code;

import dev.inlay.runtime.memory.Address;
import dev.inlay.runtime.methodarea.ClassStorage;
import java.util.function.LongConsumer;

/** Describes the frames of one piece of code, at each position where it can stop. */
public interface FrameMap {
  /** The size of a frame in bytes, link word included. */
  int frameSize();

  /** What must stay loaded while such a frame exists. */
  ClassStorage storage();

  /** The innermost guest method at a position, and through it the methods that inlined it. */
  Location location(int position);

  /** Whether a frame at this position has yet to run its first instruction. */
  default boolean isEntering(int position) {
    return false;
  }

  /** Gives the visitor the address of each slot that holds a reference, once. */
  void visitReferences(@Address long fp, int position, LongConsumer visitor);

  /** Sets to null the references that the code will never read again. */
  default void clearDeadReferences(@Address long fp, int position) {}
}
