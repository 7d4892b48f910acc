/** The natives behind the platform's management beans. */
@NullMarked
package dev.inlay.runtime.natives.management;

import org.jspecify.annotations.NullMarked;
