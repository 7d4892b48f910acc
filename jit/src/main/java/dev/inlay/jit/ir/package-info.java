/**
 * A method as basic blocks of operations in static single assignment form. Each operation has one
 * template. Uses no other part of the compiler.
 */
@NullMarked
package dev.inlay.jit.ir;

import org.jspecify.annotations.NullMarked;
