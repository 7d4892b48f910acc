package dev.inlay.runtime.classfile;

import org.jspecify.annotations.Nullable;

/**
 * Where a local or anonymous class was declared (JVMS 4.7.7).
 *
 * @param classIndex a Class entry
 * @param name the method's name; null if no method encloses the class
 * @param descriptor the method's descriptor; null likewise
 */
public record EnclosingMethod(int classIndex, @Nullable String name, @Nullable String descriptor) {}
