package dev.inlay.launcher.fuzz;

/**
 * A class file to try on both JVMs.
 *
 * @param name the binary name that it is defined under
 * @param bytes the class file
 * @param runs whether to call its {@code run} method once it is linked
 */
record Trial(String name, byte[] bytes, boolean runs) {}
