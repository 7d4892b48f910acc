/**
 * The natives of core reflection: {@code Class}, its members and arrays. It may use the rest of the
 * runtime.
 */
@NullMarked
package dev.inlay.runtime.natives.reflect;

import org.jspecify.annotations.NullMarked;
