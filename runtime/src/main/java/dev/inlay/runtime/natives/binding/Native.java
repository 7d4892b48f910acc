package dev.inlay.runtime.natives.binding;

import java.lang.annotation.ElementType;
import java.lang.annotation.Retention;
import java.lang.annotation.RetentionPolicy;
import java.lang.annotation.Target;

/**
 * Marks a public static method as the body of the guest's native method of the same name. It may
 * allocate, call guest code, block and throw {@code GuestException}.
 *
 * <p>Its parameters are an optional {@code VmThread}, the receiver unless it is not needed, and
 * then the guest's. A reference arrives as a {@code Handle}, or converted: as a {@code String}, a
 * copied {@code byte[]}, or the {@code VmClass} of a mirror. A converted null is a guest {@code
 * NullPointerException} unless the parameter is {@code Nullable}. A reference result has any of
 * those types, or is a {@code Ref long}.
 */
@Retention(RetentionPolicy.RUNTIME)
@Target(ElementType.METHOD)
public @interface Native {
  /** The guest's names for the method, where they differ from the host's. */
  String[] value() default {};

  /** Whether the guest's method has bytecode, which this is to run in place of. */
  boolean replacesBytecode() default false;
}
