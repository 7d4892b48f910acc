/** The templates: each operation of the graph becomes a few host bytecodes, written with ASM. */
@NullMarked
package dev.inlay.jit.emit;

import org.jspecify.annotations.NullMarked;
