/**
 * The natives of {@code java.util.zip}, on the host's zlib. They work in place on guest arrays, so
 * they reach no safepoint meanwhile. May use the core and {@code natives.io}.
 */
@NullMarked
package dev.inlay.runtime.natives.zip;

import org.jspecify.annotations.NullMarked;
