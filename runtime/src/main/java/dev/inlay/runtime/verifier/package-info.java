/**
 * Bytecode verification (JVMS 4.9, 4.10): what makes it safe to run a class on raw memory. It uses
 * only {@code classfile}, and sees the virtual machine through {@link
 * dev.inlay.runtime.verifier.LoadedClass}.
 *
 * <p>Verified code never takes a number for a reference, nor an object for one of an unrelated
 * class or array type. It proves nothing about interfaces: a value of an interface type may be any
 * object, and an array of them any array of references.
 */
@NullMarked
package dev.inlay.runtime.verifier;

import org.jspecify.annotations.NullMarked;
