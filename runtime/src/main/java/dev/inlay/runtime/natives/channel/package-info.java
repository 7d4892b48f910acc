/**
 * The natives that all channels share: transfers, file channels, mappings, pipes and selectors. May
 * use the core, {@code host} and {@code natives.io}.
 */
@NullMarked
package dev.inlay.runtime.natives.channel;

import org.jspecify.annotations.NullMarked;
