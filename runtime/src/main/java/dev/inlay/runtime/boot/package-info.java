/**
 * The life of a machine: start-up (JVMS 5.2), running a program, signals and exit (JVMS 5.7). May
 * use every runtime package.
 */
@NullMarked
package dev.inlay.runtime.boot;

import org.jspecify.annotations.NullMarked;
