/**
 * Reads the command line of {@code java} into options and a launch. It starts no machine, and it
 * runs in a cold host, so it keeps to plain loops and few classes.
 */
@NullMarked
package dev.inlay.launcher.commandline;

import org.jspecify.annotations.NullMarked;
