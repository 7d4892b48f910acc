/**
 * The method area (JVMS 2.5.4): loaded classes, their members, their records in raw memory, and the
 * loaders and modules that own them.
 */
@NullMarked
package dev.inlay.runtime.methodarea;

import org.jspecify.annotations.NullMarked;
