package dev.inlay.jit.ir;

import java.util.Locale;

/** Why compiled code leaves for the interpreter. */
public enum Reason {
  /** An instruction or a callee throws. The code is as good as before. */
  EXCEPTION,
  /** The machine was told to deoptimise often, as a test. */
  STRESS,
  /** The profile had never seen this path. */
  UNREACHED,
  /** A symbol was not yet resolved, or a class not yet initialised. */
  UNRESOLVED,
  /** The profile had never seen this receiver. */
  RECEIVER,
  /** Another thread asked this one to stop, in code that expected none to. */
  SAFEPOINT,
  /** A guess that no profile records was wrong, such as that a check may leave its loop. */
  SPECULATION;

  /** The name that users see. */
  public final String word = name().toLowerCase(Locale.ROOT);

  /** Whether compiling again, with what the interpreter has learned since, gives better code. */
  public boolean outdatesCode() {
    return this != EXCEPTION && this != STRESS;
  }
}
