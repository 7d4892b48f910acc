/**
 * The messages of the {@code NullPointerException}s that instructions throw (JEP 358), worked out
 * from the bytecode alone. Uses only {@code classfile}.
 */
@NullMarked
package dev.inlay.runtime.npe;

import org.jspecify.annotations.NullMarked;
