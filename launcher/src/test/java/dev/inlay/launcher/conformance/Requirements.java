package dev.inlay.launcher.conformance;

import java.util.Map;
import java.util.concurrent.Callable;

/**
 * Answers the questions that tests ask in their {@code @requires} lines, alike for both JVMs. jtreg
 * compiles and runs this file in place of OpenJDK's own, which asks WhiteBox.
 */
public final class Requirements implements Callable<Map<String, String>> {
  static final Map<String, String> ANSWERS =
      Map.ofEntries(
          Map.entry("vm.bits", "64"),
          Map.entry("sun.arch.data.model", "64"),
          Map.entry("vm.flavor", "server"),
          Map.entry("vm.flagless", "true"),
          Map.entry("vm.compiler1.enabled", "true"),
          Map.entry("vm.compiler2.enabled", "true"),
          Map.entry("vm.graal.enabled", "false"),
          Map.entry("vm.emulatedClient", "false"),
          Map.entry("vm.debug", "false"),
          Map.entry("vm.musl", "false"),
          Map.entry("vm.opt.final.ClassUnloading", "true"),
          Map.entry("vm.opt.final.EliminateAllocations", "true"),
          Map.entry("vm.opt.final.UseCompressedOops", "false"));

  @Override
  public Map<String, String> call() {
    return ANSWERS;
  }
}
