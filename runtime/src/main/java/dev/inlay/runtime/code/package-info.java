/**
 * How guest code is called, whichever tier runs it: code objects, frames and the stack walker.
 * Knows neither tier.
 */
@NullMarked
package dev.inlay.runtime.code;

import org.jspecify.annotations.NullMarked;
