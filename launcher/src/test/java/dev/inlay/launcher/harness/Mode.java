package dev.inlay.launcher.harness;

import java.util.List;
import java.util.Locale;

/** The ways in which a guest program is run. A case names them in lower case. */
public enum Mode {
  INT("-Xint"),
  MIXED("-Xmixed"),
  COMP("-Xcomp"),
  /** Compiles early, so that collections meet both kinds of frame. */
  STRESS("--gc-stress=1000", "-XX:CompileThreshold=100", "-Xbatch"),
  DEOPT("-XX:+DeoptimizeALot", "-XX:CompileThreshold=100", "-Xbatch");

  private final List<String> options;

  Mode(String... options) {
    this.options = List.of(options);
  }

  public static Mode named(String name) {
    return valueOf(name.toUpperCase(Locale.ROOT));
  }

  public Command inlay() {
    return Command.inlay().with(options);
  }
}
