package dev.inlay.runtime.classfile;

import org.jspecify.annotations.Nullable;

/**
 * An entry of the InnerClasses attribute (JVMS 4.7.6).
 *
 * @param innerClassIndex a Class entry
 * @param outerClassIndex a Class entry, or 0 for a class that is not a member
 * @param simpleName null for an anonymous class
 * @param accessFlags the flags as the source declared them
 */
public record InnerClass(
    int innerClassIndex, int outerClassIndex, @Nullable String simpleName, int accessFlags) {}
