/**
 * Digests and ciphers that HotSpot runs as machine code, served by the host's own providers. The
 * guest's objects keep all state. May use the core.
 */
@NullMarked
package dev.inlay.runtime.natives.crypto;

import org.jspecify.annotations.NullMarked;
