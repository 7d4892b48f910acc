package dev.inlay.launcher.random;

import java.util.List;
import java.util.stream.Stream;

/**
 * What the code being generated may use.
 *
 * @param labels of the loops around it
 * @param repeats how many times those loops run it, on average, in one call of the method
 */
record Scope(Method method, List<Variable> variables, List<String> labels, int repeats) {
  /** Loop counters and a few parameters are not assignable, so that every program ends. */
  record Variable(String name, Type type, boolean assignable) {}

  /** A method that later ones may call; its cost is in statements. */
  record Callee(String name, Type result, List<Type> parameters, int cost) {}

  /** The method under construction, with the work that one call of it may still do. */
  static final class Method {
    /** The cost that a virtual method keeps within, whichever class implements it. */
    static final int VIRTUAL_COST = 8;

    final Type result;
    final List<Callee> callees;
    final boolean mayDispatch;
    private final int budget;
    private int cost;

    Method(Type result, List<Callee> callees, boolean mayDispatch, int budget) {
      this.result = result;
      this.callees = List.copyOf(callees);
      this.mayDispatch = mayDispatch;
      this.budget = budget;
    }

    int cost() {
      return cost;
    }
  }

  static Scope of(Method method, List<Variable> parameters) {
    return new Scope(method, parameters, List.of(), 1);
  }

  Scope with(Variable variable) {
    return new Scope(method, append(variables, variable), labels, repeats);
  }

  Scope inLoop(String label, int trips) {
    return new Scope(method, variables, append(labels, label), repeats * trips);
  }

  List<Variable> ofType(Type type) {
    return variables.stream().filter(variable -> variable.type == type).toList();
  }

  boolean affords(int statements) {
    return method.cost + statements * repeats <= method.budget;
  }

  void spend(int statements) {
    method.cost += statements * repeats;
  }

  private static <T> List<T> append(List<T> list, T last) {
    return Stream.concat(list.stream(), Stream.of(last)).toList();
  }
}
