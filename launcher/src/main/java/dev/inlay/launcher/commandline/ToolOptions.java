package dev.inlay.launcher.commandline;

import org.jspecify.annotations.Nullable;

/**
 * What to report once the program has ended.
 *
 * @param profile the file for a flame graph
 * @param recording what {@code bin/inlay-bench} asks for, in the variable {@link #RECORDING}
 */
public record ToolOptions(boolean stats, @Nullable String profile, @Nullable String recording) {
  /** A variable and not an option, so that a JVM which is not Inlay ignores it. */
  public static final String RECORDING = "INLAY_RECORDING";
}
