package dev.inlay.launcher;

/** What runs a guest's code. */
public enum Tier {
  /** Only the interpreter, as with {@code -Xint}. */
  INTERPRETER("-Xint"),
  /** The interpreter, and the compiler for what is hot. */
  MIXED("-Xmixed"),
  /** Each method is compiled at its first call, as with {@code -Xcomp}. */
  COMPILER("-Xcomp");

  final String option;

  Tier(String option) {
    this.option = option;
  }
}
