package dev.inlay.runtime.classfile;

/**
 * An entry of a method's exception table (JVMS 4.7.3).
 *
 * @param startPc the first instruction covered
 * @param endPc the first instruction not covered
 * @param handlerPc where the handler starts
 * @param catchType a Class entry, or 0 to catch everything
 */
public record ExceptionHandler(int startPc, int endPc, int handlerPc, int catchType) {}
