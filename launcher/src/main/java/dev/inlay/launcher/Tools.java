package dev.inlay.launcher;

import dev.inlay.launcher.commandline.CommandLine;
import dev.inlay.launcher.commandline.ToolOptions;
import dev.inlay.launcher.tools.FlameGraph;
import dev.inlay.launcher.tools.HotMethods;
import dev.inlay.launcher.tools.Sampler;
import dev.inlay.launcher.tools.Summary;
import dev.inlay.runtime.Vm;
import dev.inlay.runtime.code.MethodPattern;
import java.io.Closeable;
import java.io.FileOutputStream;
import java.io.IOException;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** Starts the tools that a command line asks for, and has them report when the guest has ended. */
final class Tools {
  private final Guest guest;
  private final Vm vm;
  private final List<Closeable> reports = new ArrayList<>();
  private final List<Sampler.Sink> sinks = new ArrayList<>();

  private Tools(Guest guest) {
    this.guest = guest;
    this.vm = guest.vm;
  }

  static boolean areWanted(CommandLine line) {
    ToolOptions tools = line.tools();
    return tools.stats()
        || tools.profile() != null
        || tools.recording() != null
        || line.options().trace != null
        || line.options().jitDump != null;
  }

  /** The guest must not have run yet. Files are opened now, so that a bad name costs no run. */
  static Tools start(Guest guest, CommandLine line) throws IOException {
    ToolOptions options = line.tools();
    Tools tools = new Tools(guest);
    if (options.recording() != null) {
      tools.record(options.recording());
    }
    if (options.profile() != null) {
      String title = line.options().properties.getOrDefault("sun.java.command", "Inlay");
      FlameGraph graph = new FlameGraph(title, new FileOutputStream(options.profile()));
      tools.sinks.add(graph);
      tools.reports.add(graph);
    }
    if (options.stats()) {
      tools.reports.add(new Summary(guest.vm, System.err));
    }
    if (!tools.sinks.isEmpty()) {
      Sampler.start(guest.vm, tools.sinks);
    }
    return tools;
  }

  /** Takes {@code timeline FILE}, or {@code methods MILLISECONDS FILE}. */
  private void record(String request) throws IOException {
    String[] words = request.split(" ", request.startsWith("methods ") ? 3 : 2);
    if (words.length == 2 && words[0].equals("timeline")) {
      Timeline timeline = new Timeline(guest, new FileOutputStream(words[1], true));
      guest.listen(timeline);
      timeline.start();
      reports.add(timeline);
    } else if (words.length == 3 && words[1].matches("\\d{1,9}")) {
      HotMethods methods =
          new HotMethods(vm, Integer.parseInt(words[1]), new FileOutputStream(words[2]));
      sinks.add(methods);
      reports.add(methods);
    } else {
      throw new IOException(ToolOptions.RECORDING + " is for inlay-bench to set; unset it");
    }
  }

  void finish() throws IOException {
    for (Closeable report : reports) {
      report.close();
    }
    warnIfUnmatched("--trace", vm.options.trace, "ran");
    warnIfUnmatched("--jit-dump", vm.options.jitDump, "was compiled");
  }

  private static void warnIfUnmatched(String option, @Nullable MethodPattern pattern, String verb) {
    if (pattern != null && !pattern.hasMatched()) {
      System.err.println(option + " " + pattern + ": no method of that name " + verb);
    }
  }
}
