/**
 * The natives of {@code java.nio.file}, its watch service and the file locks of preferences. They
 * speak Linux's flags and error numbers to the guest. May use the core, {@code host}, {@code
 * natives.io} and {@code natives.channel}.
 */
@NullMarked
package dev.inlay.runtime.natives.nio;

import org.jspecify.annotations.NullMarked;
