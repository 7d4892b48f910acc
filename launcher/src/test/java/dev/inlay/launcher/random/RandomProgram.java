package dev.inlay.launcher.random;

import java.util.regex.Pattern;

/** The Java program that a seed stands for. Its source is also a valid guest test case. */
record RandomProgram(long seed) {
  private static final String TEMPLATE =
      """
      import support.Box;
      import support.Pair;
      import support.Rounds;

      @SuppressWarnings("all")
      public class %1$s extends Rounds {
        public static void main(String[] args) { new %1$s().run(); }
      %2$s}
      """;

  String name() {
    return "Seed" + seed;
  }

  String source() {
    Dice dice = new Dice(seed);
    Methods methods = new Methods(dice);
    StringBuilder members = new StringBuilder(new Hierarchy(dice, methods).classes());
    for (int i = dice.between(1, 3); i > 0; i--) {
      members.append(methods.next(dice.between(0, 4), 40));
    }
    // A few methods are large enough that a compiler must split them.
    members.append(
        dice.oneIn(50) ? methods.next(70, 2000) : methods.next(dice.between(5, 12), 300));
    members.append(Statements.braced("protected void step()", "repair();\n" + methods.callAll()));
    return TEMPLATE.formatted(name(), (globals(dice, members.toString()) + members).indent(2));
  }

  /** Declares the static fields that the code names, with the methods that mend and show them. */
  private static String globals(Dice dice, String code) {
    StringBuilder fields = new StringBuilder();
    StringBuilder repairs = new StringBuilder();
    StringBuilder shown = new StringBuilder();
    for (Type type : Type.values()) {
      String name = type.global();
      if (!Pattern.compile(name + "\\b").matcher(code).find()) {
        continue;
      }
      String value = References.fresh(type, dice);
      if (type.isPrimitive()) {
        fields.append("static %s %s = %s;\n".formatted(type, name, value));
        repairs.append(type == Type.BOOLEAN ? "" : "%s += round;\n".formatted(name));
      } else {
        // Without this, one rare null would end every later round early.
        String broken = name + " == null" + (type.isArray() ? " || " + name + ".length < 8" : "");
        fields.append("static %s %s;\n".formatted(type, name));
        repairs.append(Statements.braced("if (" + broken + ")", name + " = " + value + ";"));
      }
      shown.append("see(").append(name).append(");\n");
    }
    return fields
        + Statements.braced("static void repair()", repairs.toString())
        + Statements.braced("protected void seeState()", shown.toString());
  }
}
