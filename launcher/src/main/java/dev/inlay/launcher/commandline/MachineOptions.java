package dev.inlay.launcher.commandline;

import dev.inlay.runtime.VmOptions;
import dev.inlay.runtime.methodarea.BootClassPath;
import java.io.File;
import java.util.List;

/** Reads the options that shape the machine itself: sizes, tiers, logs and assertions. */
final class MachineOptions {
  private static final long SMALLEST_HEAP = 2L << 20;
  private static final long SMALLEST_STACK = 136L << 10;
  private static final long LARGEST_STACK = 1L << 30;
  private static final List<String> LOG_LEVELS =
      List.of("off", "error", "warning", "info", "debug", "trace");

  private final VmOptions options;
  private final List<String> ignored;
  private long initialHeapSize;
  private long maximumHeapSize;

  /** Options that mean nothing on Inlay are added to {@code ignored}. */
  MachineOptions(VmOptions options, List<String> ignored) {
    this.options = options;
    this.ignored = ignored;
  }

  void read(String option) throws UsageException {
    if (option.startsWith("-D")) {
      readProperty(option);
    } else if (option.startsWith("-XX:")) {
      readFlag(option);
    } else if (option.startsWith("-Xmx")) {
      setMaximumHeapSize(option, 4);
    } else if (option.startsWith("-Xms")) {
      initialHeapSize = Numbers.size(option, 4);
    } else if (option.startsWith("-Xss")) {
      setStackSize(option, Numbers.size(option, 4));
    } else if (option.startsWith("-Xmn")) {
      ignored.add(option);
    } else if (option.startsWith("--gc-stress=")) {
      options.gcStressInterval = Numbers.count(option, option.indexOf('=') + 1);

    } else if (option.startsWith("--max-instructions=")) {
      options.countInstructions = true;
      options.maximumInstructions = Numbers.count(option, option.indexOf('=') + 1, Long.MAX_VALUE);
    } else if (!readWord(option)) {
      readWordWithArgument(option);
    }
    options.arguments.add(option);
  }

  /** Settles the heap's two sizes, which depend on each other. */
  void finish() throws UsageException {
    if (maximumHeapSize != 0 && initialHeapSize > maximumHeapSize) {
      throw new UsageException("the initial heap size (-Xms) is larger than the maximum (-Xmx)");
    }
    // The host's own limit is HotSpot's default: a quarter of the machine's or container's memory.
    options.maximumHeapSize =
        maximumHeapSize != 0
            ? maximumHeapSize
            : Math.max(initialHeapSize, Runtime.getRuntime().maxMemory());
    options.initialHeapSize =
        initialHeapSize != 0
            ? Math.max(initialHeapSize, SMALLEST_HEAP)
            : Math.min(options.initialHeapSize, options.maximumHeapSize);
  }

  private boolean readWord(String option) {
    switch (option) {
      case "-Xint" -> options.mode = VmOptions.Mode.INTERPRETED;
      case "-Xmixed" -> options.mode = VmOptions.Mode.MIXED;
      case "-Xcomp" -> options.mode = VmOptions.Mode.COMPILED;
      case "-Xbatch" -> options.batchCompilation = true;
      case "-Xrs" -> options.handleSignals = false;
      case "--gc-stress" -> options.gcStressInterval = 1000;
      case "--count-instructions" -> options.countInstructions = true;
      case "--enable-preview" -> options.enablePreview = true;
      case "-verbose", "-verbose:class" -> options.logClassLoading = true;
      case "-verbose:gc" -> options.logGc = true;
      case "-esa", "-enablesystemassertions" -> options.assertionOptions.add("-esa");
      case "-dsa", "-disablesystemassertions" -> options.assertionOptions.add("-dsa");
      case "-Xdiag" -> options.properties.put("sun.java.launcher.diag", "true");
      case "-Xshare:off" -> options.usesImage = false;
      case "-server", "-client", "-Xverify:remote", "-Xshare:auto" -> {
        // Each asks for what Inlay does anyway.
      }
      case "-verify", "-noverify", "-Xdebug", "-Xfuture", "-Xnoclassgc", "-Xverify" ->
          ignored.add(option);
      default -> {
        return false;
      }
    }
    return true;
  }

  /** Reads an option of the form {@code NAME} or {@code NAME:ARGUMENT}. */
  private void readWordWithArgument(String option) throws UsageException {
    int colon = option.indexOf(':');
    String name = colon < 0 ? option : option.substring(0, colon);
    String argument = option.substring(name.length());
    switch (name) {
      case "-ea", "-enableassertions" -> options.assertionOptions.add("-ea" + argument);
      case "-da", "-disableassertions" -> options.assertionOptions.add("-da" + argument);
      case "-Xbootclasspath/a" -> appendToBootClassPath(option.substring(colon + 1));
      case "-Xlog" -> readLog(option, argument);
      case "-Xcheck", "-Xloggc", "-Xshare", "-Xverify", "-verbose", "-splash" ->
          ignored.add(option);
      case "-javaagent", "-agentlib", "-agentpath", "-Xrunjdwp" ->
          throw new UsageException("Inlay does not run agents: " + option);
      default -> throw new UsageException("unrecognized option " + option + "; see --help");
    }
  }

  private void appendToBootClassPath(String path) {
    String earlier = options.properties.get(BootClassPath.APPENDED);
    options.properties.put(
        BootClassPath.APPENDED, earlier == null ? path : earlier + File.pathSeparator + path);
  }

  private void readLog(String option, String argument) {
    boolean understood = argument.length() > 1 && argument.lastIndexOf(':') == 0;
    for (String selection : understood ? argument.substring(1).split(",") : new String[0]) {
      String[] topicAndLevel = selection.split("=", 2);
      int level = LOG_LEVELS.indexOf(topicAndLevel.length == 1 ? "info" : topicAndLevel[1]);
      boolean on = level >= LOG_LEVELS.indexOf("info");
      switch (level < 0 ? "" : topicAndLevel[0]) {
        case "jit", "jit*" -> options.logJit = on;
        case "gc", "gc*" -> options.logGc = on;
        case "class+load", "class+load*" -> options.logClassLoading = on;
        default -> understood = false;
      }
    }
    if (!understood) {
      ignored.add(option);
    }
  }

  private void readProperty(String option) throws UsageException {
    int equals = option.indexOf('=');
    String key = option.substring(2, equals < 0 ? option.length() : equals);
    if (key.isEmpty()) {
      throw new UsageException(option + " names no property; write -Dname=value");
    }
    String value = equals < 0 ? "" : option.substring(equals + 1);
    boolean namesFolders = !value.isEmpty() && !value.equals("\"\"");
    if (namesFolders && (key.equals("java.ext.dirs") || key.equals("java.endorsed.dirs"))) {
      // Ignoring it would leave the program without its libraries, and without a word.
      throw new UsageException(
          "Could not create the Java Virtual Machine: "
              + option
              + " ended with Java 8; use the class path");
    }
    if (ModuleOptions.owns(key)) {
      ignored.add(option);
    } else {
      options.properties.put(key, value);
    }
  }

  private void readFlag(String option) throws UsageException {
    int value = option.indexOf('=') + 1;
    switch (option.substring("-XX:".length(), value == 0 ? option.length() : value)) {
      case "CompileThreshold=" -> options.compileThreshold = Numbers.count(option, value);
      case "CompileCommand=" ->
          new CompileCommandOptions(options.compileCommands, ignored).read(option.substring(value));
      case "CompileOnly=" ->
          new CompileCommandOptions(options.compileCommands, ignored)
              .readOnly(option.substring(value));
      case "CompileCommandFile=" ->
          new CompileCommandOptions(options.compileCommands, ignored)
              .readFile(option.substring(value));
      case "+UnlockDiagnosticVMOptions", "+UnlockExperimentalVMOptions" -> {
        // Nothing is locked.
      }
      case "+Inline" -> options.inlines = true;
      case "-Inline" -> options.inlines = false;
      case "+DeoptimizeALot" -> options.deoptimizeALot = true;
      case "-DeoptimizeALot" -> options.deoptimizeALot = false;
      case "+DisableExplicitGC" -> options.collectsOnRequest = false;
      case "-DisableExplicitGC" -> options.collectsOnRequest = true;
      case "+RestrictContended" -> options.restrictsContended = true;
      case "-RestrictContended" -> options.restrictsContended = false;
      case "+ShowCodeDetailsInExceptionMessages" -> options.describesNulls = true;
      case "-ShowCodeDetailsInExceptionMessages" -> options.describesNulls = false;
      case "+VerifyAfterGC" -> options.checkHeap = true;
      case "-VerifyAfterGC" -> options.checkHeap = false;
      case "+BackgroundCompilation" -> options.batchCompilation = false;
      case "-BackgroundCompilation" -> options.batchCompilation = true;
      case "MaxHeapSize=" -> setMaximumHeapSize(option, value);
      case "InitialHeapSize=" -> initialHeapSize = Numbers.size(option, value);
      case "ThreadStackSize=" -> setStackSize(option, Numbers.size(option + "k", value));
      case "MaxMetaspaceSize=" -> options.maximumMetadataSize = Numbers.size(option, value);
      case "MaxDirectMemorySize=" ->
          options.properties.put(
              "sun.nio.MaxDirectMemorySize", Long.toString(Numbers.size(option, value)));
      default -> ignored.add(option);
    }
  }

  private void setMaximumHeapSize(String option, int start) throws UsageException {
    maximumHeapSize = Numbers.size(option, start);
    if (maximumHeapSize < SMALLEST_HEAP) {
      throw new UsageException(option + " is too small: the heap needs at least 2m");
    }
  }

  /** A size of 0 asks for the default. */
  private void setStackSize(String option, long size) throws UsageException {
    if (size == 0) {
      return;
    }
    if (size < SMALLEST_STACK || size > LARGEST_STACK) {
      throw new UsageException(option + " is out of range: a stack takes from 136k to 1g");
    }
    options.stackSize = size;
  }
}
