package dev.inlay.runtime.natives.binding;

import java.lang.annotation.ElementType;
import java.lang.annotation.Retention;
import java.lang.annotation.RetentionPolicy;
import java.lang.annotation.Target;

/** Limits a {@link Native} or an {@link Intrinsic}, or all of a holder's, to some JDK releases. */
@Retention(RetentionPolicy.RUNTIME)
@Target({ElementType.METHOD, ElementType.TYPE})
public @interface Releases {
  /** The first release that has the method. */
  int from() default 0;

  /** The last supported release that has it. */
  int to() default Integer.MAX_VALUE;
}
