package dev.inlay.launcher.random;

import dev.inlay.launcher.random.Scope.Callee;
import dev.inlay.launcher.random.Scope.Variable;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** Generates methods. Each calls only earlier ones, or itself to a fixed depth. */
final class Methods {
  private static final int RECURSION = 2;

  private final Dice dice;
  private final Expressions expressions;
  private final Statements statements;
  private final List<Callee> callees = new ArrayList<>();

  Methods(Dice dice) {
    this.dice = dice;
    expressions = new Expressions(dice);
    statements = new Statements(dice, expressions);
  }

  /** Returns a small instance method that calls nothing of the program's. */
  String virtual(String modifiers, Callee signature) {
    Scope.Method method = new Scope.Method(signature.result(), List.of(), false, signature.cost());
    Scope scope = Scope.of(method, parameters(signature.parameters()));
    String head = head(modifiers, signature.name(), scope);
    return Statements.braced(head, statements.block(scope, dice.below(2), 1) + result(scope));
  }

  /** Returns a static method of about so many statements, and lets later methods call it. */
  String next(int size, int budget) {
    List<Type> types = Stream.generate(() -> Type.any(dice)).limit(dice.between(1, 6)).toList();
    Scope.Method method = new Scope.Method(Type.any(dice), callees, true, budget);
    Scope scope = Scope.of(method, parameters(types));
    String name = dice.freshName("m");
    String head = head(dice.oneIn(10) ? "static synchronized" : "static", name, scope);
    String body = statements.block(scope, size, 3) + statements.observe(scope.variables());
    boolean recursive = size < 5 && dice.oneIn(4);
    if (recursive) {
      String call = expressions.call(new Callee(name, method.result, types, 0), scope, 1);
      body += recursion(name, "see(" + call + ");");
    }
    body += result(scope);
    int calls = recursive ? RECURSION + 1 : 1;
    callees.add(new Callee(name, method.result, types, (method.cost() + 1) * calls));
    return (recursive ? "static int " + name + "Depth;\n" : "") + Statements.braced(head, body);
  }

  /** Returns statements that call every static method, so that none is dead code. */
  String callAll() {
    Scope.Method caller = new Scope.Method(Type.INT, List.of(), false, 0);
    Scope scope = Scope.of(caller, List.of(new Variable("round", Type.INT, false)));
    StringBuilder calls = new StringBuilder();
    for (Callee callee : callees) {
      calls.append(Statements.braced("try", "see(" + expressions.call(callee, scope, 1) + ");"));
      calls.append(Statements.braced("catch (RuntimeException e)", "seeThrown(e);"));
    }
    return calls.toString();
  }

  private static String recursion(String name, String call) {
    String depth = name + "Depth";
    return Statements.braced(
        "if (" + depth + " < " + RECURSION + ")",
        depth
            + "++;\n"
            + Statements.braced("try", call)
            + Statements.braced("finally", depth + "--;"));
  }

  private String result(Scope scope) {
    return "return " + expressions.of(scope.method().result, scope, 2) + ";";
  }

  private List<Variable> parameters(List<Type> types) {
    return types.stream().map(type -> new Variable(dice.freshName("p"), type, true)).toList();
  }

  private static String head(String modifiers, String name, Scope scope) {
    return scope.variables().stream()
        .map(parameter -> parameter.type() + " " + parameter.name())
        .collect(
            Collectors.joining(
                ", ", modifiers + " " + scope.method().result + " " + name + "(", ")"));
  }
}
