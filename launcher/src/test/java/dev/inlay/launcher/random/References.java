package dev.inlay.launcher.random;

import java.util.List;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** Generates allocations and the other expressions that give references. */
final class References {
  private final Dice dice;
  private final Expressions expressions;

  References(Dice dice, Expressions expressions) {
    this.dice = dice;
    this.expressions = expressions;
  }

  /** Returns a sound value that reads no variable. */
  static String fresh(Type type, Dice dice) {
    return switch (type) {
      case BOX, OBJECT -> "new Box(" + Type.INT.literal(dice) + ", 0.5)";
      case PAIR -> "new Pair(" + Type.LONG.literal(dice) + ", new Box())";
      case BASE, OP -> "new First()";
      case MATRIX -> "new int[8][8]";
      default ->
          type.isPrimitive()
              ? type.literal(dice)
              : Stream.generate(() -> fresh(type.element(), dice))
                  .limit(Type.USUAL_LENGTH)
                  .collect(Collectors.joining(", ", "new " + type + " {", "}"));
    };
  }

  String of(Type type, Scope scope, int depth) {
    Operands operands = new Operands(expressions, scope, depth);
    if (dice.oneIn(40)) {
      return type.cast(dice.rarely() + " ? null : " + operands.of(type));
    }
    if (dice.oneIn(20)) {
      String other = operands.of(Type.OBJECT);
      return type.cast(dice.rarely() + " ? " + other + " : (Object) " + operands.of(type));
    }
    return type.cast(
        switch (type) {
          case BOX -> box(operands);
          case PAIR ->
              dice.oneIn(2)
                  ? operands.call("new Pair", Type.LONG, Type.BOX)
                  : operands.call(operands.of(Type.PAIR) + ".shifted", Type.INT);
          case BASE -> base();
          case OP -> dice.oneIn(2) ? operands.of(Type.BASE) : op(operands);
          case OBJECT -> object(operands);
          default -> array(type, operands);
        });
  }

  private String box(Operands operands) {
    return switch (dice.below(8)) {
      case 0 -> "new Box()";
      case 1, 2 -> operands.call("new Box", Type.INT, Type.DOUBLE);
      case 3 -> operands.call("new Box", Type.LONG, Type.BOX);
      case 4, 5 -> operands.call(operands.of(Type.BOX) + ".plus", Type.BOX);
      case 6 -> operands.of(Type.BOX) + ".nextOrSelf()";
      default -> operands.of(Type.PAIR) + ".box()";
    };
  }

  /** The factories return Base, or the verifier would load their classes early. */
  private String base() {
    return switch (dice.below(6)) {
      case 0, 1 -> "new First()";
      case 2 -> "round % 3 == 0 ? Second.make() : new First()";
      case 3 -> dice.later() + " ? Second.make() : new First()";
      default -> (dice.oneIn(2) ? dice.later() : dice.rarely()) + " ? Late.make() : theBase";
    };
  }

  private String op(Operands operands) {
    String other = operands.call(dice.oneIn(6) ? "Other.lambda" : "Other.make", Type.INT);
    return dice.oneIn(2) ? other : dice.later() + " ? " + other + " : theOp";
  }

  private String object(Operands operands) {
    if (dice.oneIn(5)) {
      // Whether two boxed numbers are one object is up to the JVM, except in this range.
      return "Integer.valueOf(" + operands.of(Type.BYTE) + ")";
    }
    return operands.of(dice.pick(List.of(Type.BOX, Type.PAIR, Type.BASE, Type.INTS, Type.BOXES)));
  }

  private String array(Type type, Operands operands) {
    if (dice.oneIn(3)) {
      return dice.oneIn(2)
          ? operands.of(type) + ".clone()"
          : "java.util.Arrays.copyOf(%s, %s)".formatted(operands.of(type), length(operands));
    }
    return switch (type) {
      case MATRIX -> "new int[%s][%s]".formatted(length(operands), length(operands));
      case BOXES -> dice.oneIn(4) ? "new Box[" + length(operands) + "]" : "theBoxes.clone()";
      case OBJECTS -> dice.oneIn(3) ? operands.of(Type.BOXES) : "new Object[8]";
      default -> "new " + type.element() + "[" + length(operands) + "]";
    };
  }

  private String length(Operands operands) {
    return switch (dice.below(12)) {
      case 0 -> dice.rarely() + " ? " + dice.word("-1 0 3") + " : 8";
      case 1, 2, 3, 4 -> "8 + (" + operands.of(Type.INT) + " & 3)";
      default -> "8";
    };
  }
}
