/**
 * The second tier: it decides what to compile and when, runs the compiler's phases, and installs
 * the code. Uses the runtime and the interpreter.
 */
@NullMarked
package dev.inlay.jit;

import org.jspecify.annotations.NullMarked;
