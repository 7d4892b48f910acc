/**
 * The driver behind {@code bin/inlay-conformance}, which runs OpenJDK's tests under jtreg. It uses
 * only the JDK, so that the command can compile it alone.
 */
package dev.inlay.launcher.conformance;
