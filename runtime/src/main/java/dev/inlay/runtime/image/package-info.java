/**
 * The boot image: a booted machine's heap, classes and modules, saved once and loaded by later
 * runs. It holds indices where the machine holds addresses and ids. May use every runtime package
 * but {@code boot}.
 */
@NullMarked
package dev.inlay.runtime.image;

import org.jspecify.annotations.NullMarked;
