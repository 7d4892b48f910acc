/** Joins the runtime, the interpreter and the compiler into a machine, and runs it as a command. */
@NullMarked
package dev.inlay.launcher;

import org.jspecify.annotations.NullMarked;
