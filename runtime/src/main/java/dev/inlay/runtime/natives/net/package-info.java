/**
 * The natives for sockets, addresses and network interfaces. May use the core, {@code host} and the
 * other natives for input and output.
 */
@NullMarked
package dev.inlay.runtime.natives.net;

import org.jspecify.annotations.NullMarked;
