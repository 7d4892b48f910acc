/**
 * Binds guest methods to typed static host methods. The adapters between the two are generated when
 * the project is built.
 */
@NullMarked
package dev.inlay.runtime.natives.binding;

import org.jspecify.annotations.NullMarked;
