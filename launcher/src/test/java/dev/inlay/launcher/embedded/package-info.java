/** Code that the embedding tests run as a guest. */
@NullMarked
package dev.inlay.launcher.embedded;

import org.jspecify.annotations.NullMarked;
