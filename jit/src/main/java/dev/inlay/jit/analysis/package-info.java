/**
 * The small analyses that run between parsing and the templates. Each is one named pass over the
 * graph.
 */
@NullMarked
package dev.inlay.jit.analysis;

import org.jspecify.annotations.NullMarked;
