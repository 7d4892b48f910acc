package dev.inlay.launcher.commandline;

import dev.inlay.launcher.commandline.CommandLine.Report;
import dev.inlay.runtime.VmOptions;
import dev.inlay.runtime.boot.Launch;
import dev.inlay.runtime.code.MethodPattern;
import dev.inlay.runtime.jdk.Jdk;
import dev.inlay.runtime.jdk.UnsupportedJdkException;
import java.io.File;
import java.nio.file.InvalidPathException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** Walks the options up to the program to run, and reads those that say where its code is. */
final class CommandLineParser {
  private static final String CLASS_PATH = "java.class.path";

  private final VmOptions options = new VmOptions();
  private final List<String> ignored = new ArrayList<>();
  private final MachineOptions machine = new MachineOptions(options, ignored);
  private final Arguments arguments;

  private final @Nullable String recording;
  private boolean stats;
  private @Nullable String profile;
  private Launch.Mode mode = Launch.Mode.CLASS;
  private Report report = Report.NONE;

  CommandLineParser(List<String> given, Map<String, String> environment) {
    List<String> all = new ArrayList<>();
    for (String variable : List.of("JAVA_TOOL_OPTIONS", "JDK_JAVA_OPTIONS", "INLAY_OPTIONS")) {
      String text = environment.get(variable);
      if (text != null) {
        all.addAll(ArgumentFile.split(text));
      }
    }
    recording = environment.get(ToolOptions.RECORDING);
    Map<String, String> visible = environment;
    if (recording != null) {
      // An Inlay that the guest starts must not write to the same file.
      visible = new LinkedHashMap<>(environment);
      visible.remove(ToolOptions.RECORDING);
    }
    options.host = options.host.withEnvironment(visible);
    all.addAll(given);
    arguments = new Arguments(all);

    String classPath = environment.get("CLASSPATH");
    if (classPath != null) {
      options.properties.put(CLASS_PATH, ClassPathWildcards.expand(classPath));
    }
  }

  /**
   * The launch script names the jar; without that, an image could outlive the code that made it.
   */
  private void locateBootImages(Map<String, String> environment) {
    String jar = System.getProperty("inlay.jar");
    String cache = environment.getOrDefault("XDG_CACHE_HOME", "");
    if (!cache.startsWith("/")) {
      cache = environment.getOrDefault("HOME", System.getProperty("user.home")) + "/.cache";
    }
    // A host in the C locale garbles a path with an accent, and then sees no such file.
    if (jar != null && new File(jar).isFile() && cache.startsWith("/")) {
      options.build = new File(jar);
      options.imageFolder = new File(cache, "inlay");
    }
  }

  /** Reads words that are all options. */
  VmOptions parseOptions() throws UsageException {
    for (String argument = arguments.next(); argument != null; argument = arguments.next()) {
      read(nameOf(argument), argument);
    }
    finish();
    if (stats || profile != null) {
      throw new UsageException("--stats and --profile belong to bin/inlay");
    }
    if (mode != Launch.Mode.CLASS || !ignored.isEmpty()) {
      throw new UsageException(
          "these options mean nothing here: "
              + (ignored.isEmpty() ? "-jar and --source" : String.join(" ", ignored)));
    }
    return options;
  }

  private static String nameOf(String argument) {
    int equals = argument.startsWith("--") ? argument.indexOf('=') : -1;
    return equals < 0 ? argument : argument.substring(0, equals);
  }

  CommandLine parse() throws UsageException {
    options.handleSignals = true;
    options.properties.put("sun.java.launcher", "SUN_STANDARD");
    locateBootImages(options.host.environment());
    for (String argument = arguments.next(); argument != null; argument = arguments.next()) {
      if (!argument.startsWith("-")) {
        return launch(argument);
      }
      String name = nameOf(argument);
      switch (name) {
        case "-version" -> {
          return reportOnly(Report.VERSION_TO_ERROR);
        }
        case "--version" -> {
          return reportOnly(Report.VERSION_TO_OUTPUT);
        }
        case "-h", "-?", "-help", "-X" -> {
          return reportOnly(Report.HELP_TO_ERROR);
        }
        case "--help", "--help-extra" -> {
          return reportOnly(Report.HELP_TO_OUTPUT);
        }
        case "-m", "--module" -> {
          mode = Launch.Mode.MODULE;
          return launch(value(name, argument));
        }
        default -> read(name, argument);
      }
    }
    throw new UsageException(
        mode == Launch.Mode.JAR
            ? "-jar needs a jar file"
            : "no program was given: name a class, a .java file, -jar FILE or -m MODULE; see --help");
  }

  private void read(String name, String argument) throws UsageException {
    switch (name) {
      case "-jar" -> mode = Launch.Mode.JAR;
      case "-showversion" -> report = Report.VERSION_TO_ERROR;
      case "--show-version" -> report = Report.VERSION_TO_OUTPUT;
      case "--disable-@files" -> arguments.stopExpandingFiles();
      case "--illegal-access" -> ignored.add(argument);
      case "-cp", "-classpath", "--class-path" ->
          options.properties.put(CLASS_PATH, ClassPathWildcards.expand(value(name, argument)));
      case "--stats" -> stats = true;
      case "--profile" -> {
        profile = value(name, argument);
        // The file is replaced, so a forgotten name must not make it the program's jar.
        if (!profile.endsWith(".html")) {
          throw new UsageException(
              "--profile needs a file name that ends in .html, not " + profile);
        }
      }
      case "--jit-dump" -> options.jitDump = new MethodPattern(value(name, argument));
      case "--trace" -> options.trace = new MethodPattern(value(name, argument));
      case "--guest-jdk" -> options.javaHome = folder(value(name, argument));
      case "--source" -> {
        mode = Launch.Mode.SOURCE;
        options.properties.put("jdk.internal.javac.source", value(name, argument));
      }
      default -> {
        String property = ModuleOptions.propertyOf(name);
        if (property == null) {
          machine.read(argument);
        } else {
          String value = value(name, argument);
          ModuleOptions.set(options.properties, property, value);
          options.arguments.add((name.equals("-p") ? "--module-path" : name) + "=" + value);
        }
      }
    }
  }

  /** The value of an option given as {@code --name=value} or {@code --name value}. */
  private String value(String name, String argument) throws UsageException {
    return argument.length() > name.length()
        ? argument.substring(name.length() + 1)
        : arguments.valueOf(name);
  }

  private static Path folder(String name) throws UsageException {
    try {
      return Path.of(name);
    } catch (InvalidPathException e) {
      throw new UsageException("--guest-jdk cannot name " + name + ": " + e.getReason());
    }
  }

  private void finish() throws UsageException {
    machine.finish();
    try {
      options.javaHome = Jdk.at(options.javaHome).home;
    } catch (UnsupportedJdkException e) {
      throw new UsageException(String.valueOf(e.getMessage()));
    }
  }

  private CommandLine reportOnly(Report only) throws UsageException {
    finish();
    return new CommandLine(options, only, null, ignored, tools());
  }

  private CommandLine launch(String target) throws UsageException {
    finish();
    if (mode == Launch.Mode.CLASS && target.endsWith(".java") && new File(target).exists()) {
      mode = Launch.Mode.SOURCE;
    }
    if (mode == Launch.Mode.JAR) {
      options.properties.put(CLASS_PATH, target);
    }
    options.properties.putIfAbsent(CLASS_PATH, mode == Launch.Mode.MODULE ? "" : ".");
    return new CommandLine(
        options, report, new Launch(mode, target, arguments.rest()), ignored, tools());
  }

  private ToolOptions tools() {
    return new ToolOptions(stats, profile, recording);
  }
}
