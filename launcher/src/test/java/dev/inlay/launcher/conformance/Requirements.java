package dev.inlay.launcher.conformance;

import java.util.Map;
import java.util.concurrent.Callable;

/**
 * Answers the questions that tests ask in their {@code @requires} lines, alike for both JVMs. jtreg
 * compiles and runs this file in place of OpenJDK's own, which asks WhiteBox.
 */
public final class Requirements implements Callable<Map<String, String>> {
  static final Map<String, String> ANSWERS =
      Map.of(
          "vm.bits", "64",
          "vm.flavor", "server",
          "vm.flagless", "true",
          "vm.compiler1.enabled", "true",
          "vm.compiler2.enabled", "true",
          "vm.graal.enabled", "false",
          "vm.emulatedClient", "false",
          "vm.debug", "false",
          "vm.musl", "false");

  @Override
  public Map<String, String> call() {
    return ANSWERS;
  }
}
