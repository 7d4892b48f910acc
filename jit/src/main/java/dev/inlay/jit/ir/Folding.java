package dev.inlay.jit.ir;

import static dev.inlay.runtime.classfile.Opcodes.*;

import dev.inlay.interpreter.bytecode.Arithmetic;
import dev.inlay.interpreter.bytecode.Condition;
import dev.inlay.interpreter.bytecode.Operations;
import dev.inlay.runtime.methodarea.Kind;
import dev.inlay.runtime.methodarea.VmClass;
import java.util.Arrays;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;

/** Answers that follow from a node's inputs alone. Parsing and the later analyses share them. */
public final class Folding {
  private Folding() {}

  /** A node with the same value that is already there, or the node itself. */
  public static Node fold(Graph graph, Node node, Function<Node, TypeFact> types) {
    return switch (node.operation) {
      case ARITHMETIC -> arithmetic(graph, node);
      case LOAD -> load(graph, node, types.apply(node.inputs[0]));
      case TYPE_TEST -> typeTest(graph, node, types.apply(node.inputs[0]));
      default -> node;
    };
  }

  /** Whether a condition holds, or null if that is known only at run time. */
  public static @Nullable Boolean decide(
      Condition condition, Node left, Node right, Function<Node, TypeFact> types) {
    if (left == right || (left.isConstant() && right.isConstant())) {
      return condition.holds(left.bits, right.bits);
    }
    if (left.kind == Kind.REFERENCE && areDistinct(left, right, types)) {
      return condition == Condition.NE;
    }
    return null;
  }

  private static boolean areDistinct(Node left, Node right, Function<Node, TypeFact> types) {
    // Each constant object has one node.
    return (left.block == null && right.block == null)
        || (isNull(right) && types.apply(left).nonNull())
        || (isNull(left) && types.apply(right).nonNull())
        || (isAllocation(left) && (right.block == null || isAllocation(right)))
        || (isAllocation(right) && left.block == null);
  }

  public static boolean isInBounds(Node index, Node length) {
    return index.isConstant() && length.isConstant() && index.bits >= 0 && index.bits < length.bits;
  }

  public static boolean isNull(Node node) {
    return node.isConstant() && node.bits == 0;
  }

  public static boolean isAllocation(Node node) {
    return node.is(Operation.NEW) || node.is(Operation.NEW_ARRAY);
  }

  private static Node arithmetic(Graph graph, Node node) {
    int opcode = (int) node.bits;
    Node left = node.inputs[0];
    Node right = node.lastInput();
    if (left.isConstant()
        && right.isConstant()
        && !(isNull(right) && Operations.isIntegerDivision(opcode))) {
      return graph.constant(node.kind, Arithmetic.apply(opcode, left.bits, right.bits));
    }
    boolean identity =
        switch (opcode) {
          case IADD, LADD, ISUB, LSUB, IOR, LOR, IXOR, LXOR, ISHL, LSHL, ISHR, LSHR, IUSHR, LUSHR ->
              isNull(right);
          case IMUL, LMUL, IDIV, LDIV -> right.isConstant() && right.bits == 1;
          case IAND ->
              right.isConstant() && (right.bits == -1 || (right.bits == 1 && isBoolean(left)));
          case I2B, I2C, I2S -> left.is(Operation.ARITHMETIC) && left.bits == opcode;
          default -> false;
        };
    return identity ? left : node;
  }

  private static boolean isBoolean(Node node) {
    if (node.is(Operation.PHI)) {
      return node.bits == 0
          && Arrays.stream(node.inputs)
              .allMatch(input -> input.isConstant() && input.bits >>> 1 == 0);
    }
    return node.is(Operation.TYPE_TEST);
  }

  private static Node load(Graph graph, Node node, TypeFact base) {
    VmClass exact = base.exactType();
    if (node.access().equals(Access.CLASS_ID) && exact != null) {
      return graph.constant(exact.id);
    }
    if (node.inputs[0].is(Operation.BOX) && node.access().equals(node.inputs[0].access())) {
      return node.inputs[0].inputs[0];
    }
    if (node.access().equals(Access.LENGTH) && node.inputs[0].is(Operation.NEW_ARRAY)) {
      return node.inputs[0].inputs[0];
    }
    return node;
  }

  private static Node typeTest(Graph graph, Node node, TypeFact fact) {
    VmClass known = fact.type();
    VmClass tested = node.testedClass();
    long answer;
    if (isNull(node.inputs[0])) {
      answer = node.bits;
    } else if (tested.depth == 0 || (known != null && known.isSubtypeOf(tested))) {
      answer = 1;
    } else if (known != null && fact.exact()) {
      answer = 0;
    } else {
      return node;
    }
    return fact.nonNull() || answer == node.bits ? graph.constant(Kind.INT, answer) : node;
  }
}
