package dev.inlay.benchmarks.cli;

import com.sun.management.OperatingSystemMXBean;
import java.lang.management.ManagementFactory;
import java.nio.file.Path;
import java.time.Instant;
import java.time.temporal.ChronoUnit;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;

/** Where Inlay is, and the facts about this machine that a saved run carries. */
final class Environment {
  private Environment() {}

  /** Returns the folder that holds bin/inlay, which bin/inlay-bench passes in. */
  static Path home() {
    return Path.of(System.getProperty("inlay.home", ".")).toAbsolutePath().normalize();
  }

  static Map<String, String> describe(List<String> arguments) {
    OperatingSystemMXBean system = ManagementFactory.getPlatformMXBean(OperatingSystemMXBean.class);
    Map<String, String> facts = new LinkedHashMap<>();
    facts.put("Started", Instant.now().truncatedTo(ChronoUnit.SECONDS).toString());
    facts.put("Command", ("inlay-bench " + String.join(" ", arguments)).strip());
    facts.put("Inlay", version());
    facts.put("JDK", System.getProperty("java.vm.name") + " " + Runtime.version());
    facts.put("System", system.getName() + " " + system.getVersion() + " " + system.getArch());
    facts.put("Processors", Integer.toString(system.getAvailableProcessors()));
    facts.put("Memory", (system.getTotalMemorySize() >> 20) + " MB");
    return facts;
  }

  /** Returns the version in the jar's manifest; loose classes have none. */
  static String version() {
    String version = Environment.class.getPackage().getImplementationVersion();
    return Objects.requireNonNullElse(version, "unpackaged");
  }
}
