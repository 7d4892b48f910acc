/** Small objects, dispatch, locks and the dynamic parts of the language. */
@NullMarked
package dev.inlay.benchmarks.workloads.objects;

import org.jspecify.annotations.NullMarked;
