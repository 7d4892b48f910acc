/**
 * Linking and initialisation (JVMS 5.4 and 5.5): the run-time constant pool, resolution and access
 * control.
 */
@NullMarked
package dev.inlay.runtime.linking;

import org.jspecify.annotations.NullMarked;
