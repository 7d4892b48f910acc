/**
 * Intrinsics for the loops inside strings, charsets and array comparison. None can throw, so each
 * treats a range that lies outside its array, which only a race can bring about, as empty.
 */
@NullMarked
package dev.inlay.runtime.natives.text;

import org.jspecify.annotations.NullMarked;
