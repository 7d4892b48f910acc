/**
 * The guest's heap and its collector. It uses only {@code memory}, and reaches the rest of the
 * virtual machine through {@link dev.inlay.runtime.heap.Mutators}.
 */
@NullMarked
package dev.inlay.runtime.heap;

import org.jspecify.annotations.NullMarked;
