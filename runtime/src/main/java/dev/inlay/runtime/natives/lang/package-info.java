/**
 * The natives of the core classes of {@code java.lang}: objects, strings, class loaders, modules
 * and stack traces. May use every runtime package.
 */
@NullMarked
package dev.inlay.runtime.natives.lang;

import org.jspecify.annotations.NullMarked;
