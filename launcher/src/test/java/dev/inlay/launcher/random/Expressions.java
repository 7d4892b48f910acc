package dev.inlay.launcher.random;

import dev.inlay.launcher.random.Scope.Callee;
import dev.inlay.launcher.random.Scope.Variable;
import java.util.List;
import java.util.stream.Collectors;

/** Generates what expressions of every type share: variables, fields, elements and calls. */
final class Expressions {
  private final Dice dice;
  private final Primitives primitives;
  private final References references;

  Expressions(Dice dice) {
    this.dice = dice;
    primitives = new Primitives(dice, this);
    references = new References(dice, this);
  }

  /** Returns an expression of exactly this static type, safe to use as an operand. */
  String of(Type type, Scope scope, int depth) {
    if (depth <= 0) {
      return leaf(type, scope);
    }
    int less = depth - 1;
    return switch (dice.below(16)) {
      case 0, 1 -> leaf(type, scope);
      case 2, 3 -> place(type, scope, less);
      case 4 ->
          "(%s ? %s : %s)"
              .formatted(condition(scope, less), of(type, scope, less), of(type, scope, less));
      case 5, 6 -> call(type, scope, less);
      case 7 -> dice.oneIn(2) ? "(" + assignment(type, scope, less) + ")" : leaf(type, scope);
      default ->
          type.isPrimitive() ? primitives.of(type, scope, less) : references.of(type, scope, less);
    };
  }

  /** Returns a condition that data decides, or one that changes only after the warm-up. */
  String condition(Scope scope, int depth) {
    return switch (dice.below(8)) {
      case 0 -> dice.rarely();
      case 1 -> dice.later();
      case 2 -> "!" + dice.later();
      case 3 -> "(round % " + dice.between(2, 5) + " == 0)";
      default -> primitives.of(Type.BOOLEAN, scope, depth);
    };
  }

  /** Returns an assignment, simple or compound, with no parentheses around it. */
  String assignment(Type type, Scope scope, int depth) {
    String target = place(type, scope, depth - 1);
    if (!type.isPrimitive() || dice.oneIn(3)) {
      return target + " = " + of(type, scope, depth);
    }
    if (type == Type.BOOLEAN) {
      return target + " " + dice.word("^= &= |=") + " " + of(type, scope, depth);
    }
    return switch (dice.below(6)) {
      case 0 -> target + dice.word("++ --");
      case 1 -> dice.word("++ --") + target;
      case 2 -> target + " += " + of(dice.pick(Type.NUMBERS), scope, depth);
      default -> {
        String operators = type.isFloating() ? "+= -= *= /=" : "+= -= *= ^= |= <<= >>= >>>=";
        yield target + " " + dice.word(operators) + " " + of(type, scope, depth);
      }
    };
  }

  /** Returns an index that is in bounds, but for a few that rarely are not. */
  String index(Scope scope, int depth) {
    if (dice.oneIn(3)) {
      return Integer.toString(dice.below(Type.USUAL_LENGTH));
    }
    String value = of(Type.INT, scope, depth);
    return dice.oneIn(25)
        ? "%s & (%s ? -1 : 7)".formatted(value, dice.rarely())
        : value + " & " + dice.word("7 7 3");
  }

  /** Returns a static or virtual call, or a leaf if the method can afford none. */
  String call(Type type, Scope scope, int depth) {
    List<Callee> callees =
        scope.method().callees.stream()
            .filter(callee -> callee.result() == type && scope.affords(callee.cost()))
            .toList();
    if (!callees.isEmpty() && !dice.oneIn(4)) {
      return call(dice.pick(callees), scope, depth);
    }
    if (!scope.method().mayDispatch || !scope.affords(Scope.Method.VIRTUAL_COST)) {
      return leaf(type, scope);
    }
    List<Callee> virtuals = Hierarchy.VIRTUALS.stream().filter(v -> v.result() == type).toList();
    if (virtuals.isEmpty()) {
      return leaf(type, scope);
    }
    Callee callee = dice.pick(virtuals);
    Type receiver = callee == Hierarchy.APPLY && dice.oneIn(2) ? Type.OP : Type.BASE;
    return of(receiver, scope, depth) + "." + call(callee, scope, depth);
  }

  String call(Callee callee, Scope scope, int depth) {
    scope.spend(callee.cost());
    return callee.parameters().stream()
        .map(parameter -> of(parameter, scope, depth))
        .collect(Collectors.joining(", ", callee.name() + "(", ")"));
  }

  /** Returns something that can be assigned to. */
  private String place(Type type, Scope scope, int depth) {
    int choice = dice.below(8);
    if (choice < 2 && type.isPrimitive()) {
      String field = type == Type.INT && dice.oneIn(6) ? "shared" : type + "Value";
      return of(Type.BOX, scope, depth) + "." + field;
    }
    if (choice == 2 && type.array().isPresent()) {
      // Objects' elements start as null, so they are mostly written, by the statements.
      if (type.isPrimitive() || dice.oneIn(4)) {
        return of(type.array().get(), scope, depth) + "[" + index(scope, depth) + "]";
      }
    }
    if (choice == 3 && type == Type.OBJECT) {
      return of(Type.BOX, scope, depth) + ".item";
    }
    List<Variable> locals = scope.ofType(type).stream().filter(Variable::assignable).toList();
    return locals.isEmpty() || dice.oneIn(6) ? type.global() : dice.pick(locals).name();
  }

  private String leaf(Type type, Scope scope) {
    if (type.isPrimitive() && dice.oneIn(4)) {
      return type.literal(dice);
    }
    List<Variable> locals = scope.ofType(type);
    if (!locals.isEmpty() && !dice.oneIn(8)) {
      return dice.pick(locals).name();
    }
    List<Variable> numbers = scope.ofType(dice.pick(Type.NUMBERS));
    if (Type.NUMBERS.contains(type) && !numbers.isEmpty()) {
      return type.cast(dice.pick(numbers).name());
    }
    return type.global();
  }
}
