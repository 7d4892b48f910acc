package dev.inlay.launcher.commandline;

import dev.inlay.runtime.VmOptions;
import dev.inlay.runtime.boot.Launch;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/**
 * What a command line asks for.
 *
 * @param report what to print about Inlay itself, before any launch
 * @param launch the program to run, or null if the report is all
 * @param ignored HotSpot's options that were given and mean nothing here
 */
public record CommandLine(
    VmOptions options,
    Report report,
    @Nullable Launch launch,
    List<String> ignored,
    ToolOptions tools) {

  /** The one-dash options print to standard error, the two-dash ones to standard output. */
  public enum Report {
    NONE,
    HELP_TO_ERROR,
    HELP_TO_OUTPUT,
    VERSION_TO_ERROR,
    VERSION_TO_OUTPUT
  }

  /** Reads the arguments, and the variables that hold options and the class path. */
  public static CommandLine parse(List<String> arguments, Map<String, String> environment)
      throws UsageException {
    return new CommandLineParser(arguments, forGuest(environment)).parse();
  }

  /** Reads options alone, for a machine that no command starts. */
  public static VmOptions parseOptions(List<String> options) throws UsageException {
    return new CommandLineParser(options, Map.of()).parseOptions();
  }

  /** Gives their names back to the variables that bin/inlay hid from the host. */
  private static Map<String, String> forGuest(Map<String, String> environment) {
    Map<String, String> restored = environment;
    for (String name : List.of("JAVA_TOOL_OPTIONS", "JDK_JAVA_OPTIONS")) {
      if (environment.containsKey("INLAY_GUEST_" + name)) {
        restored = new LinkedHashMap<>(restored);
        restored.put(name, restored.remove("INLAY_GUEST_" + name));
      }
    }
    return restored;
  }

  public boolean hasModuleOptions() {
    for (String key : options.properties.keySet()) {
      if (ModuleOptions.owns(key)) {
        return true;
      }
    }
    return false;
  }
}
