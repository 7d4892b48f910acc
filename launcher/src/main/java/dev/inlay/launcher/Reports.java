package dev.inlay.launcher;

import dev.inlay.launcher.commandline.CommandLine;
import dev.inlay.runtime.VmOptions;
import java.io.IOException;
import java.io.InputStream;
import java.io.PrintStream;
import java.util.Locale;
import java.util.Objects;

/** Prints what Inlay says about itself: its usage and its version. */
final class Reports {
  private Reports() {}

  static void print(CommandLine.Report report, VmOptions options) throws IOException {
    switch (report) {
      case HELP_TO_ERROR -> printUsage(System.err);
      case HELP_TO_OUTPUT -> printUsage(System.out);
      case VERSION_TO_ERROR -> printVersion(System.err, "version \"%s\"", options);
      case VERSION_TO_OUTPUT -> printVersion(System.out, "%s", options);
      case NONE -> {}
    }
  }

  private static void printUsage(PrintStream out) throws IOException {
    try (InputStream usage = Reports.class.getResourceAsStream("usage.txt")) {
      Objects.requireNonNull(usage).transferTo(out);
    }
  }

  /** Keeps the shape of java's three lines, which build tools parse. */
  private static void printVersion(PrintStream out, String versionForm, VmOptions options) {
    out.printf(
        "openjdk " + versionForm + " %s%n%s (build %s)%nInlay 64-Bit VM (build %s, %s mode)%n",
        System.getProperty("java.version"),
        System.getProperty("java.version.date"),
        System.getProperty("java.runtime.name"),
        System.getProperty("java.runtime.version"),
        Objects.toString(Reports.class.getPackage().getImplementationVersion(), "unpackaged"),
        options.mode.name().toLowerCase(Locale.ROOT));
  }
}
