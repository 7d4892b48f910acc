/**
 * The first tier: it runs decoded methods on the emulated stack, and counts and profiles them. Uses
 * the runtime, and knows the compiler only as a {@link dev.inlay.interpreter.Tiering}.
 */
@NullMarked
package dev.inlay.interpreter;

import org.jspecify.annotations.NullMarked;
