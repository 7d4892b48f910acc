package dev.inlay.launcher.random;

import dev.inlay.launcher.random.Scope.Callee;
import dev.inlay.launcher.random.Scope.Variable;
import java.util.List;

/** Generates blocks. Every jump is conditional, so javac finds no statement unreachable. */
final class Statements {
  private static final String CAUGHT =
      "RuntimeException RuntimeException Throwable ArithmeticException IllegalStateException"
          + " IndexOutOfBoundsException NullPointerException|ClassCastException";

  private final Dice dice;
  private final Expressions expressions;
  private final Loops loops;

  Statements(Dice dice, Expressions expressions) {
    this.dice = dice;
    this.expressions = expressions;
    loops = new Loops(dice, expressions, this);
  }

  /** Returns up to so many statements, which nest no deeper than the depth. */
  String block(Scope outer, int count, int depth) {
    StringBuilder block = new StringBuilder();
    Scope scope = outer;
    for (int i = 0; i < count && scope.affords(1); i++) {
      scope.spend(1);
      if (dice.oneIn(4)) {
        Variable local = new Variable(dice.freshName("v"), Type.any(dice), true);
        block.append(declaration(local, expressions.of(local.type(), scope, 2)));
        scope = scope.with(local);
      } else if (dice.oneIn(10)) {
        Variable box = new Variable(dice.freshName("v"), Type.BOX, true);
        block.append(temporary(box, scope));
        scope = scope.with(box);
      } else {
        block.append(depth > 0 && dice.oneIn(2) ? compound(scope, depth - 1) : simple(scope));
      }
    }
    List<Variable> all = scope.variables();
    return block + observe(all.subList(outer.variables().size(), all.size()));
  }

  /** Shows some variables. The others die early, and objects mostly show only one field. */
  String observe(List<Variable> variables) {
    StringBuilder text = new StringBuilder();
    for (Variable variable : variables) {
      String name = variable.name();
      if (variable.type().isPrimitive() ? !dice.oneIn(5) : dice.oneIn(8)) {
        text.append("see(").append(name).append(");\n");
      } else if (variable.type() == Type.BOX) {
        text.append("see(%s.%sValue);\n".formatted(name, dice.word("int int long double")));
      }
    }
    return text.toString();
  }

  static String braced(String head, String body) {
    return (head + " {\n").stripLeading() + body.indent(2) + "}\n";
  }

  private static String declaration(Variable variable, String value) {
    return variable.type() + " " + variable.name() + " = " + value + ";\n";
  }

  /** A new object that escapes only on a path which the warm-up never takes. */
  private String temporary(Variable box, Scope scope) {
    Operands operands = new Operands(expressions, scope, 1);
    String made =
        dice.oneIn(3)
            ? "new Box(%s, new Box(round, 1.5))".formatted(operands.of(Type.LONG))
            : operands.call("new Box", Type.INT, Type.DOUBLE);
    String change = "%s.intValue += %s;\n".formatted(box.name(), operands.of(Type.INT));
    String escape = dice.word("theBox=%s; theBox.next=%s; theObjects[1]=%s; see(%s);");
    return declaration(box, made)
        + change
        + braced("if " + dice.rarely(), escape.replace("=", " = ").formatted(box.name()));
  }

  private String simple(Scope scope) {
    Operands operands = new Operands(expressions, scope, 1);
    List<Callee> callees =
        scope.method().callees.stream().filter(callee -> scope.affords(callee.cost())).toList();
    return switch (dice.below(16)) {
      case 0, 1 -> "see(" + expressions.of(dice.pick(Type.NUMBERS), scope, 3) + ");\n";
      case 2, 3 ->
          callees.isEmpty()
              ? "see(" + expressions.call(Type.INT, scope, 1) + ");\n"
              : "see(" + expressions.call(dice.pick(callees), scope, 1) + ");\n";
      case 4 -> "see(" + expressions.call(dice.oneIn(2) ? Type.INT : Type.LONG, scope, 1) + ");\n";
      case 5 -> jump(scope);
      case 6 -> operands.of(Type.BOX) + ".next = " + operands.of(Type.BOX) + ";\n";
      case 7 -> arrayWrite(operands);
      default -> expressions.assignment(Type.any(dice), scope, dice.between(1, 3)) + ";\n";
    };
  }

  private String arrayWrite(Operands operands) {
    Type type = dice.pick(Type.ARRAYS);
    String array = operands.of(type);
    return switch (dice.below(5)) {
      case 0 -> "java.util.Arrays.fill(%s, %s);\n".formatted(array, operands.of(type.element()));
      case 1 ->
          "System.arraycopy(%s, %d, %s, %s & 3, %s ? 9 : %d);\n"
              .formatted(
                  array,
                  dice.below(4),
                  operands.of(type),
                  operands.of(Type.INT),
                  dice.rarely(),
                  dice.below(6));
      default ->
          "%s[%s] = %s;\n"
              .formatted(
                  array, expressions.index(operands.scope(), 1), operands.of(type.element()));
    };
  }

  private String jump(Scope scope) {
    if (!scope.labels().isEmpty() && !dice.oneIn(4)) {
      String jump = dice.word("break continue") + " " + dice.pick(scope.labels()) + ";";
      return braced("if (" + expressions.condition(scope, 1) + ")", jump);
    }
    return dice.oneIn(2)
        ? braced("if " + dice.rarely(), "throw new IllegalStateException();")
        : braced(
            "if (" + (dice.oneIn(2) ? dice.rarely() : expressions.condition(scope, 1)) + ")",
            "return " + expressions.of(scope.method().result, scope, 1) + ";");
  }

  private String compound(Scope scope, int depth) {
    return switch (dice.below(10)) {
      case 0, 1, 2 ->
          braced("if (" + expressions.condition(scope, 2) + ")", body(scope, depth))
              + (dice.oneIn(2) ? braced("else", body(scope, depth)) : "");
      case 3 -> choice(scope, depth);
      case 4, 5 -> attempt(scope, depth);
      case 6 -> locked(scope, depth);
      default -> loops.loop(scope, depth);
    };
  }

  String body(Scope scope, int depth) {
    return block(scope, dice.between(1, 3), depth);
  }

  /** Dense labels make a tableswitch and sparse ones a lookupswitch; some cases fall through. */
  private String choice(Scope scope, int depth) {
    int stride = dice.pick(List.of(1, 1, 1000));
    int first = dice.pick(List.of(0, -2, Integer.MIN_VALUE, Integer.MAX_VALUE - 3 * stride));
    String selector = expressions.of(Type.INT, scope, 1);
    String value = dice.oneIn(3) ? "round / 13" : selector + " & 7";
    StringBuilder cases = new StringBuilder();
    int count = dice.between(2, 4);
    int defaultAt = dice.below(count + 1);
    for (int i = 0; i < count; i++) {
      String label = i == defaultAt ? "default:" : "case " + (first + i * stride) + ":";
      cases.append(braced(label, block(scope, 1, depth) + (dice.oneIn(4) ? "" : "break;")));
    }
    return braced("switch ((%s) * %d + (%d))".formatted(value, stride, first), cases.toString());
  }

  private String attempt(Scope scope, int depth) {
    String body = body(scope, depth) + (dice.oneIn(2) ? trouble(scope) + body(scope, 0) : "");
    StringBuilder text = new StringBuilder(braced("try", body));
    boolean catches = !dice.oneIn(4);
    if (catches) {
      String head = "catch (" + dice.word(CAUGHT) + " " + dice.freshName("e") + ")";
      String mark = "see(" + dice.below(1000) + ");\n";
      text.append(braced(head, mark + observe(scope.variables()) + block(scope, 1, 0)));
    }
    if (!catches || dice.oneIn(3)) {
      text.append(braced("finally", block(scope, 2, 0)));
    }
    return text.toString();
  }

  /** A statement that throws often enough for the handler to get hot. */
  private String trouble(Scope scope) {
    String value = expressions.of(Type.INT, scope, 1);
    return switch (dice.below(4)) {
      case 0 -> "see(100 / ((%s + round) & 3));\n".formatted(value);
      case 1 -> "see(theInts[(%s + round) %% 11]);\n".formatted(value);
      case 2 -> "see(%s.next.intValue);\n".formatted(expressions.of(Type.BOX, scope, 1));
      default ->
          braced(
              "if ((%s + round) %% 4 == 0)".formatted(value), "throw new IllegalStateException();");
    };
  }

  private String locked(Scope scope, int depth) {
    Variable lock = new Variable(dice.freshName("v"), Type.BOX, false);
    String held = "see(Thread.holdsLock(" + lock.name() + "));\n";
    String check = braced("if " + dice.rarely(), held);
    return declaration(lock, expressions.of(Type.BOX, scope, 1))
        + braced("synchronized (" + lock.name() + ")", body(scope.with(lock), depth) + check)
        + check;
  }
}
