/**
 * A method's bytecode in the normal form that both tiers read, and the liveness of its locals. Uses
 * only class files.
 */
@NullMarked
package dev.inlay.interpreter.bytecode;

import org.jspecify.annotations.NullMarked;
