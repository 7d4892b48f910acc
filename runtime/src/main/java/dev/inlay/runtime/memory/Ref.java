package dev.inlay.runtime.memory;

import java.lang.annotation.Documented;
import java.lang.annotation.ElementType;
import java.lang.annotation.Retention;
import java.lang.annotation.RetentionPolicy;
import java.lang.annotation.Target;

/**
 * Marks a {@code long} as a guest reference: the address of an object, or 0 for null. A collection
 * moves objects, so the value is stale after anything that may allocate, block or run guest code.
 */
@Documented
@Retention(RetentionPolicy.RUNTIME)
@Target(ElementType.TYPE_USE)
public @interface Ref {}
