package dev.inlay.jit.parse;

import static dev.inlay.runtime.classfile.Opcodes.ALOAD;
import static dev.inlay.runtime.classfile.Opcodes.ARRAYLENGTH;
import static dev.inlay.runtime.classfile.Opcodes.IF_ICMPGE;
import static dev.inlay.runtime.classfile.Opcodes.ILOAD;

import dev.inlay.interpreter.bytecode.Bytecode;
import dev.inlay.jit.ir.Node;
import dev.inlay.jit.ir.Operation;
import java.util.BitSet;
import org.jspecify.annotations.Nullable;

/**
 * Picks the loops that are parsed a pass at a time: small ones over a short new array, as in a
 * method with variable arguments. With constant indices, scalar replacement can remove the array. A
 * wrong pick costs only space, since what is left after any pass is parsed as a loop.
 */
final class Unrolling {
  static final int MOST_PASSES = 8;

  /** In instructions. */
  private static final int LARGEST_BODY = 32;

  private Unrolling() {}

  /** Whether a block starts such a loop for those who come with this frame. */
  static boolean suits(Bytecode code, ControlFlow.Vertex header, BitSet live, Frame frame) {
    Node limit = limitOf(code, header.start, frame);
    return limit != null
        && limit.isConstant()
        && limit.bits <= MOST_PASSES
        && isSmall(code, header)
        && live.stream().anyMatch(local -> lengthOf(frame.local(local)) == limit);
  }

  /** The right side, if a block is just {@code i < n} or {@code i < a.length} and i is constant. */
  private static @Nullable Node limitOf(Bytecode code, int start, Frame frame) {
    int last = code.blockEnd(start) - 1;
    if (code.opcode(last) != IF_ICMPGE
        || code.opcode(start) != ILOAD
        || !frame.local(code.operand(start)).isConstant()) {
      return null;
    } else if (last == start + 2 && code.opcode(start + 1) == ILOAD) {
      return frame.local(code.operand(start + 1));
    }
    boolean asksArray =
        last == start + 3
            && code.opcode(start + 1) == ALOAD
            && code.opcode(start + 2) == ARRAYLENGTH;
    return asksArray ? lengthOf(frame.local(code.operand(start + 1))) : null;
  }

  private static @Nullable Node lengthOf(Node array) {
    return array.is(Operation.NEW_ARRAY) ? array.inputs[0] : null;
  }

  private static boolean isSmall(Bytecode code, ControlFlow.Vertex header) {
    int size = 0;
    for (ControlFlow.Vertex vertex : header.body) {
      if (vertex != header && !vertex.body.isEmpty()) {
        return false;
      }
      size += code.blockEnd(vertex.start) - vertex.start;
    }
    return size <= LARGEST_BODY;
  }
}
