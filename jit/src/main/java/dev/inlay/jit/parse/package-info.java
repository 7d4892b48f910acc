/**
 * Turns bytecode and its profile into a graph: it prunes what never ran, inlines calls, folds
 * constants and tracks types.
 */
@NullMarked
package dev.inlay.jit.parse;

import org.jspecify.annotations.NullMarked;
