package dev.inlay.runtime.natives.binding;

import java.lang.annotation.ElementType;
import java.lang.annotation.Retention;
import java.lang.annotation.RetentionPolicy;
import java.lang.annotation.Target;

/** Marks a public class as holding {@link Native} and {@link Intrinsic} methods of a JDK class. */
@Retention(RetentionPolicy.RUNTIME)
@Target(ElementType.TYPE)
public @interface NativesOf {
  /** The guest class, in internal form; several if they declare the same methods. */
  String[] value();
}
