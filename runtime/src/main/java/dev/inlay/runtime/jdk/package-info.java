/**
 * Which JDK a machine takes its class library from, and the releases that Inlay supports. Uses
 * nothing else of the runtime.
 */
@NullMarked
package dev.inlay.runtime.jdk;

import org.jspecify.annotations.NullMarked;
