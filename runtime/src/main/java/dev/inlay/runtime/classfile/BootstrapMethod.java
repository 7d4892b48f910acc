package dev.inlay.runtime.classfile;

/**
 * An entry of the BootstrapMethods attribute (JVMS 4.7.23).
 *
 * @param methodHandleIndex a MethodHandle entry
 * @param argumentIndices the loadable entries of the static arguments
 */
@SuppressWarnings("ArrayRecordComponent") // Never compared, and read on the start-up path.
public record BootstrapMethod(int methodHandleIndex, int[] argumentIndices) {}
