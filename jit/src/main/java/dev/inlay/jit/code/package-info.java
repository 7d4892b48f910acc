/**
 * What exists while compiled code runs: its frame maps and exits, the stubs that it calls, and
 * deoptimisation.
 */
@NullMarked
package dev.inlay.jit.code;

import org.jspecify.annotations.NullMarked;
