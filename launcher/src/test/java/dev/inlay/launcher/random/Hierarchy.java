package dev.inlay.launcher.random;

import dev.inlay.launcher.random.Scope.Callee;
import java.util.List;

/**
 * Generates a program's own classes. Only First is loaded at the start, so what a compiler assumes
 * about the hierarchy holds until Second, Other or Late is first used.
 */
final class Hierarchy {
  static final Callee APPLY = virtual("apply", Type.INT, Type.INT, Type.BOX);
  private static final Callee WEIGH = virtual("weigh", Type.LONG, Type.LONG, Type.DOUBLE);
  private static final Callee WRAP = virtual("wrap", Type.BOX, Type.BOX);
  private static final Callee BLEND =
      virtual("blend", Type.DOUBLE, Type.FLOAT, Type.LONG, Type.BYTE, Type.OBJECT, Type.DOUBLE);
  static final List<Callee> VIRTUALS = List.of(APPLY, WEIGH, WRAP, BLEND);

  private static final String TEMPLATE =
      """
      interface Op {
      %s}
      abstract static class Base implements Op {
        int state = round;
        @Override public int hashCode() { return state + getClass().getName().hashCode(); }
      %s}
      static class First extends Base {
      %s}
      static final class Second extends Base {
        static Base make() { return new Second(); }
      %s}
      static final class Late extends %s {
        static int count = %s;
        static Base make() { count++; return new Late(); }
      %s}
      static final class Other implements Op {
        @Override public int hashCode() { return 5; }
        static Op make(int amount) { return amount %% 2 == 0 ? new Other() : theOp; }
        static Op lambda(int amount) {
          Fn function = (x, box) -> x * amount + box.intValue;
          return function;
        }
      %s}
      interface Fn extends Op {
        int call(int x, Box box);
        @Override default int apply(int x, Box box) { return call(x, box); }
      }
      """;

  private final Dice dice;
  private final Methods methods;

  Hierarchy(Dice dice, Methods methods) {
    this.dice = dice;
    this.methods = methods;
  }

  String classes() {
    // A class that fails to initialise must stay unusable, in compiled code too.
    String initialCount = dice.oneIn(20) ? "1 / (round - round)" : "seen(theInt += 7)";
    return TEMPLATE.formatted(
        methods.virtual("default", APPLY).indent(2),
        overrides(List.of(WEIGH, WRAP, BLEND), 1),
        overrides(VIRTUALS, 4),
        overrides(VIRTUALS, 4),
        dice.word("First Base"),
        initialCount,
        overrides(VIRTUALS, 2),
        overrides(List.of(APPLY), 2));
  }

  private String overrides(List<Callee> candidates, int odds) {
    StringBuilder text = new StringBuilder();
    for (Callee callee : candidates) {
      if (dice.oneIn(odds)) {
        text.append(methods.virtual(dice.oneIn(6) ? "public synchronized" : "public", callee));
      }
    }
    return text.toString().indent(2);
  }

  private static Callee virtual(String name, Type result, Type... parameters) {
    return new Callee(name, result, List.of(parameters), Scope.Method.VIRTUAL_COST);
  }
}
