package dev.inlay.benchmarks.cli;

import com.sun.management.OperatingSystemMXBean;
import java.io.IOException;
import java.lang.management.ManagementFactory;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Instant;
import java.time.temporal.ChronoUnit;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;

/** Where Inlay is, and the facts about this machine that a saved run carries. */
final class Environment {
  private Environment() {}

  /** Returns the folder that holds bin/inlay, which bin/inlay-bench passes in. */
  static Path home() {
    return Path.of(System.getProperty("inlay.home", ".")).toAbsolutePath().normalize();
  }

  static Map<String, String> describe(List<String> arguments) throws IOException {
    OperatingSystemMXBean system = ManagementFactory.getPlatformMXBean(OperatingSystemMXBean.class);
    Map<String, String> facts = new LinkedHashMap<>();
    facts.put("Started", Instant.now().truncatedTo(ChronoUnit.SECONDS).toString());
    facts.put("Command", ("inlay-bench " + String.join(" ", arguments)).strip());
    facts.put("Inlay", version());
    facts.put("JDK", System.getProperty("java.vm.name") + " " + Runtime.version());
    facts.put("System", system.getName() + " " + system.getVersion() + " " + system.getArch());
    processor().ifPresent(model -> facts.put("Processor", model));
    facts.put("Processors", Integer.toString(system.getAvailableProcessors()));
    facts.put("Memory", (system.getTotalMemorySize() >> 20) + " MB");
    for (String variable :
        List.of("JAVA_TOOL_OPTIONS", "JDK_JAVA_OPTIONS", "INLAY_OPTIONS", "INLAY_HOST_OPTIONS")) {
      Optional.ofNullable(System.getenv(variable)).ifPresent(flags -> facts.put(variable, flags));
    }
    return facts;
  }

  /** Linux names the processor; Java does not. */
  private static Optional<String> processor() throws IOException {
    Path file = Path.of("/proc/cpuinfo");
    return (Files.isReadable(file) ? Files.readAllLines(file) : List.<String>of())
        .stream()
            .filter(line -> line.startsWith("model name"))
            .map(line -> line.substring(line.indexOf(':') + 1).strip())
            .findFirst();
  }

  /** Returns the version in the jar's manifest; loose classes have none. */
  static String version() {
    String version = Environment.class.getPackage().getImplementationVersion();
    return Objects.requireNonNullElse(version, "unpackaged");
  }
}
