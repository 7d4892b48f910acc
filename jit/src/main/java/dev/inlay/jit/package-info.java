/**
 * The second tier: it decides what to compile and when, runs the compiler's phases, and installs
 * the code. Uses the runtime and the interpreter.
 *
 * <p>A record that is compared here spells out {@code equals} and {@code hashCode}. The generated
 * ones link method handles, which would double the time to the first compiled method.
 */
@NullMarked
package dev.inlay.jit;

import org.jspecify.annotations.NullMarked;
