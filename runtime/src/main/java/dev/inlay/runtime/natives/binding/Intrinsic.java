package dev.inlay.runtime.natives.binding;

import java.lang.annotation.ElementType;
import java.lang.annotation.Retention;
import java.lang.annotation.RetentionPolicy;
import java.lang.annotation.Target;

/**
 * Marks a public static method as the body of a guest method that never allocates, blocks, calls
 * guest code or throws. It gets no frame, and compiled code calls it directly. Parameters are as
 * for {@link Native}, but a reference is a raw {@code Ref long}.
 */
@Retention(RetentionPolicy.RUNTIME)
@Target(ElementType.METHOD)
public @interface Intrinsic {
  /** What an intrinsic does besides computing its result. */
  enum Effect {
    /** The result depends only on the arguments and on memory that never changes. */
    NONE,
    /** It reads memory or a clock, with no ordering. */
    READS,
    /** It writes only elements of primitive arrays. */
    WRITES_ARRAYS,
    /** It may write anything, or it orders memory accesses. */
    WRITES
  }

  Effect value();

  /** The guest's names for the method, where they differ from the host's. */
  String[] names() default {};
}
