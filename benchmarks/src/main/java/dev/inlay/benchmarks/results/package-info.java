/** What a run measured, the statistics on it, and its saved form. It uses no other package here. */
@NullMarked
package dev.inlay.benchmarks.results;

import org.jspecify.annotations.NullMarked;
