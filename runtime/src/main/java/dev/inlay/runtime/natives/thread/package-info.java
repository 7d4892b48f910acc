/** The natives of threads, monitors, references and memory sizes. */
@NullMarked
package dev.inlay.runtime.natives.thread;

import org.jspecify.annotations.NullMarked;
