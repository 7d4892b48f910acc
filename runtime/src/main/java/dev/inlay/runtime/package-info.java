/**
 * The virtual machine as one object, its options, and the exceptions that cross from guest to host.
 * May use every runtime package.
 */
@NullMarked
package dev.inlay.runtime;

import org.jspecify.annotations.NullMarked;
