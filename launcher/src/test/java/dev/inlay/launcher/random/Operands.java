package dev.inlay.launcher.random;

import java.util.stream.Collectors;
import java.util.stream.Stream;

/** Generates the operands of one expression, which share a scope and a depth. */
record Operands(Expressions expressions, Scope scope, int depth) {
  String of(Type type) {
    return expressions.of(type, scope, depth);
  }

  String joined(Type type, String operator) {
    return of(type) + " " + operator + " " + of(type);
  }

  String call(String method, Type... parameters) {
    return Stream.of(parameters).map(this::of).collect(Collectors.joining(", ", method + "(", ")"));
  }
}
