/**
 * Numeric natives and intrinsics, on the host's own arithmetic. May use raw memory and the layout
 * of arrays.
 */
@NullMarked
package dev.inlay.runtime.natives.math;

import org.jspecify.annotations.NullMarked;
