package dev.inlay.launcher.random;

import java.util.List;

/** Generates the operators and library calls that give primitives. */
final class Primitives {
  private final Dice dice;
  private final Expressions expressions;

  Primitives(Dice dice, Expressions expressions) {
    this.dice = dice;
    this.expressions = expressions;
  }

  String of(Type type, Scope scope, int depth) {
    Operands operands = new Operands(expressions, scope, depth);
    if (type == Type.BOOLEAN) {
      return "(" + truth(operands) + ")";
    }
    if (dice.oneIn(7)) {
      return type.cast(operands.of(dice.pick(Type.NUMBERS)));
    }
    return type.cast(
        switch (type) {
          case FLOAT, DOUBLE -> floating(type, operands);
          case LONG -> dice.oneIn(5) ? longOnly(operands) : integral(type, operands);
          default -> dice.oneIn(4) ? intOnly(operands) : integral(type, operands);
        });
  }

  private String truth(Operands operands) {
    return switch (dice.below(12)) {
      case 0 -> operands.joined(Type.BOOLEAN, dice.word("&& || && || ^ & | =="));
      case 1 -> "!" + operands.of(Type.BOOLEAN);
      case 2 -> operands.joined(dice.pick(List.of(Type.BOX, Type.OBJECT)), dice.word("== !="));
      case 3 -> operands.of(Type.BOX) + ".next " + dice.word("== !=") + " null";
      case 4 ->
          operands.of(Type.OBJECT)
              + " instanceof "
              + dice.word("Box Base Op First Second Object[] Box[] int[] Number Comparable");
      case 5 -> operands.of(Type.OP) + ".getClass() == " + dice.word("First Second") + ".class";
      case 6 -> "(" + operands.of(Type.INT) + " & " + dice.word("1 3 31") + ") == 0";
      default -> operands.joined(dice.pick(Type.NUMBERS), dice.word("< <= > >= == !="));
    };
  }

  private String integral(Type type, Operands operands) {
    String holder = type == Type.LONG ? "Long." : "Integer.";
    return switch (dice.below(14)) {
      case 0 -> dice.word("- ~") + operands.of(type);
      case 1, 2 ->
          "%s %s %s"
              .formatted(
                  operands.of(type),
                  dice.word("<< >> >>>"),
                  operands.of(dice.oneIn(5) ? Type.LONG : Type.INT));
      case 3, 4 -> operands.of(type) + " " + dice.word("/ %") + " " + divisor(type, operands);
      case 5 -> operands.call("Math." + dice.word("min max"), type, type);
      case 6 ->
          operands.call(
              holder
                  + dice.word(
                      "bitCount numberOfLeadingZeros numberOfTrailingZeros reverseBytes signum"),
              type);
      case 7 ->
          switch (dice.below(8)) {
            case 0, 1 -> operands.call("Math.abs", type);
            case 2, 3 -> operands.call(holder + "rotate" + dice.word("Left Right"), type, Type.INT);
            case 4, 5 -> operands.call(holder + dice.word("compare compareUnsigned"), type, type);
            case 6 -> "Math.floorMod(" + operands.of(type) + ", " + divisor(type, operands) + ")";
            default ->
                operands.call("Math." + dice.word("add multiply") + "Exact", type, Type.BYTE);
          };
      default -> operands.joined(type, dice.word("+ + - - * * & | ^ ^"));
    };
  }

  private String divisor(Type type, Operands operands) {
    return switch (dice.below(12)) {
      case 0 -> "(" + operands.of(type) + " | (" + dice.rarely() + " ? 0 : 1))";
      case 1, 2, 3, 4 -> "(" + dice.word("-1 1 2 3 7 8 -8 10 1024 0x80000000") + ")";
      default -> "(" + operands.of(type) + " | 1)";
    };
  }

  private String intOnly(Operands operands) {
    return switch (dice.below(10)) {
      case 0 -> operands.of(dice.pick(Type.ARRAYS)) + ".length";
      case 1 -> operands.call(operands.of(Type.BOX) + ".bump", Type.INT);
      case 2 -> operands.call("seen", Type.INT);
      case 3 -> operands.call("Float.floatToIntBits", Type.FLOAT);
      case 4 -> operands.call("Integer.valueOf", Type.INT) + ".intValue()";
      case 5 -> operands.of(Type.BOOLEAN) + " ? 1 : 0";
      case 6 -> operands.of(Type.BASE) + ".state";
      case 7 ->
          operands.call("java.util.Arrays.hashCode", dice.pick(List.of(Type.INTS, Type.BYTES)));
      case 8 ->
          "switch (%s & 3) { case 0 -> %s; case 2 -> %s; default -> round; }"
              .formatted(operands.of(Type.INT), operands.of(Type.INT), operands.of(Type.INT));
      default -> "%s ? Late.count : round".formatted(dice.later());
    };
  }

  private String longOnly(Operands operands) {
    return switch (dice.below(4)) {
      case 0 -> operands.call("Double.doubleToLongBits", Type.DOUBLE);
      case 1 -> operands.call("Math.multiplyHigh", Type.LONG, Type.LONG);
      default -> operands.of(Type.PAIR) + ".number()";
    };
  }

  /** Only functions that are specified to the last bit, and that hide a NaN's sign. */
  private String floating(Type type, Operands operands) {
    return switch (dice.below(8)) {
      case 0 -> "-" + operands.of(type);
      case 1 -> operands.call("Math." + dice.word("min max"), type, type);
      case 2 -> operands.call("Math." + dice.word("abs sqrt floor ceil rint round signum"), type);
      default -> operands.joined(type, dice.word("+ + - - * * / %"));
    };
  }
}
