/**
 * What a guest may reach outside its machine: files, the network, processes, the environment and
 * the standard streams. Uses nothing else of the runtime.
 */
@NullMarked
package dev.inlay.runtime.host;

import org.jspecify.annotations.NullMarked;
