/** Runs guest programs on Inlay and on HotSpot, each in a process of its own. */
@NullMarked
package dev.inlay.launcher.harness;

import org.jspecify.annotations.NullMarked;
