package dev.inlay.runtime.verifier;

import org.jspecify.annotations.Nullable;

/** A change to the types of uninitialized objects, wherever a frame holds them. */
final class Substitution {
  /** Makes every object that {@code new} has left uninitialized unusable. */
  static final Substitution FORGET_NEW = new Substitution(null, VerificationType.TOP);

  private final @Nullable VerificationType from;
  private final VerificationType to;

  Substitution(@Nullable VerificationType from, VerificationType to) {
    this.from = from;
    this.to = to;
  }

  VerificationType apply(VerificationType type) {
    boolean matches =
        from == null
            ? type.isUninitialized() && type != VerificationType.UNINITIALIZED_THIS
            : type == from;
    return matches ? to : type;
  }
}
