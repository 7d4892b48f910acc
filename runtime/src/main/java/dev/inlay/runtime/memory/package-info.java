/** Raw memory, and the annotations that tell addresses from numbers. Uses no other package. */
@NullMarked
package dev.inlay.runtime.memory;

import org.jspecify.annotations.NullMarked;
