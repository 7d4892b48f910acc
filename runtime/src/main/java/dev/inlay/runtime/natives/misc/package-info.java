/**
 * The natives of the JDK's internal services: {@code Unsafe}, properties, signals and native
 * libraries. May use every runtime package.
 */
@NullMarked
package dev.inlay.runtime.natives.misc;

import org.jspecify.annotations.NullMarked;
