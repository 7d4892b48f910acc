/**
 * Workloads that Inlay is never tuned on, to show how it does on unseen code. They run only when a
 * pattern selects them.
 */
@NullMarked
package dev.inlay.benchmarks.workloads.holdout;

import org.jspecify.annotations.NullMarked;
