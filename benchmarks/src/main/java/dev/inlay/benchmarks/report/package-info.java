/** Presents runs as text, Markdown, CSV and HTML. It may use `results`. */
@NullMarked
package dev.inlay.benchmarks.report;

import org.jspecify.annotations.NullMarked;
