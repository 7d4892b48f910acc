package dev.inlay.runtime.heap;

/** The kinds of {@code java.lang.ref.Reference}, strongest first. */
public enum Strength {
  SOFT,
  WEAK,
  FINAL,
  PHANTOM
}
