package dev.inlay.launcher.random;

import dev.inlay.launcher.random.Scope.Variable;
import java.util.List;

/** Generates loops that always end, in the shapes that tempt a compiler to drop checks. */
final class Loops {
  /** Enough for on-stack replacement, and for more than one strip of a strip-mined loop. */
  private static final int LONG_TRIPS = 2100;

  private final Dice dice;
  private final Expressions expressions;
  private final Statements statements;

  Loops(Dice dice, Expressions expressions, Statements statements) {
    this.dice = dice;
    this.expressions = expressions;
    this.statements = statements;
  }

  String loop(Scope scope, int depth) {
    String name = dice.freshName("i");
    int choice = dice.below(10);
    if (choice == 0 && scope.affords(3 * (LONG_TRIPS / Dice.ROUNDS + 3))) {
      String limit = "(round == %d ? %d : 3)".formatted(dice.below(Dice.ROUNDS), LONG_TRIPS);
      String head = "for (int # = 0; # < " + limit + "; #++)";
      return labelled(head, name, Type.INT, scope, LONG_TRIPS / Dice.ROUNDS + 3, 0);
    }
    if (choice < 5 && scope.affords(2 * Type.USUAL_LENGTH)) {
      return overArray(name, scope, depth);
    }
    int trips = dice.between(2, 5);
    if (choice == 5) {
      Scope inner = scope.inLoop(label(name), trips).with(new Variable(name, Type.INT, false));
      String body = statements.body(inner, depth);
      String test = "++" + name + " < " + trips;
      return "int %s = 0;\n%s: ".formatted(name, label(name))
          + (dice.oneIn(2)
              ? Statements.braced("do", body) + "while (" + test + ");\n"
              : Statements.braced("while (" + test + ")", body));
    }
    Type type = dice.pick(List.of(Type.INT, Type.INT, Type.INT, Type.LONG, Type.SHORT));
    return labelled(
        "for (" + type + " " + range(type, trips, scope) + ")", name, type, scope, trips, depth);
  }

  /** Returns a for loop's three clauses, with # for the counter. */
  private String range(Type type, int trips, Scope scope) {
    String holder = type == Type.INT ? "Integer" : type == Type.LONG ? "Long" : "Short";
    String most = holder + ".MAX_VALUE";
    String least = holder + ".MIN_VALUE";
    return switch (dice.below(8)) {
      case 0 -> "# = %s - %d; # < %s; #++".formatted(most, trips, most);
      case 1 -> "# = %s + %d; # > %s; #--".formatted(least, trips, least);
      // These two end only because the counter overflows.
      case 2 -> "# = %s - %d; # > 0; # += 2".formatted(most, 2 * trips - 1);
      case 3 -> "# = %s + %d; # < 0; #--".formatted(least, trips - 1);
      case 4 -> "# = %d; # >= 0; # -= 3".formatted(3 * trips - 1);
      case 5 -> "# = 0; # != %d; #++".formatted(trips);
      case 6 -> "# = 0; # < (%s & 7); #++".formatted(expressions.of(Type.INT, scope, 1));
      default -> "# = 0; # < %d; #++".formatted(trips);
    };
  }

  private String overArray(String name, Scope scope, int depth) {
    Type type = dice.oneIn(3) ? Type.INTS : dice.pick(Type.ARRAYS);
    Variable array = new Variable(dice.freshName("a"), type, dice.oneIn(4));
    Scope outer = scope.with(array);
    String declared = "%s %s = %s;\n".formatted(type, array.name(), expressions.of(type, scope, 2));
    if (dice.oneIn(4)) {
      String head = "for (%s # : %s)".formatted(type.element(), array.name());
      return declared + labelled(head, name, type.element(), outer, Type.USUAL_LENGTH, depth);
    }
    String late = "(" + (dice.oneIn(2) ? dice.rarely() : dice.later()) + " ? 1 : 0)";
    String range =
        switch (dice.below(10)) {
          case 0 -> "# = 0; # < @.length + " + late + "; #++";
          case 1 -> "# = -" + late + "; # < @.length; #++";
          case 2 -> "# = @.length - 1; # >= 0; #--";
          case 3 -> "# = 0; # <= 7; # += " + dice.between(1, 3);
          case 4 -> "# = 1; # < theInts.length; #++";
          default -> "# = 0; # < @.length; #++";
        };
    Scope inner =
        outer.inLoop(label(name), Type.USUAL_LENGTH).with(new Variable(name, Type.INT, false));
    inner.spend(1);
    String index = dice.oneIn(10) ? "# + " + late : dice.oneIn(8) ? "7 - (# & 7)" : "#";
    String element = "@[" + index + "]";
    boolean number = Type.NUMBERS.contains(type.element());
    String access =
        number && dice.oneIn(3)
            ? "see(" + element + ");\n"
            : element
                + (number ? " += " : " = ")
                + expressions.of(type.element(), inner, 2)
                + ";\n";
    String rest = dice.oneIn(3) ? "" : statements.body(inner, depth);
    String loop =
        Statements.braced("for (int " + range + ")", dice.oneIn(2) ? access + rest : rest + access);
    return declared + label(name) + ": " + loop.replace("#", name).replace("@", array.name());
  }

  private String labelled(String head, String name, Type type, Scope scope, int trips, int depth) {
    Scope inner = scope.inLoop(label(name), trips).with(new Variable(name, type, false));
    String body = statements.body(inner, depth);
    return label(name) + ": " + Statements.braced(head.replace("#", name), body);
  }

  private static String label(String counter) {
    return "loop" + counter.substring(1);
  }
}
