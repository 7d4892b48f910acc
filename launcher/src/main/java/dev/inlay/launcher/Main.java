package dev.inlay.launcher;

import dev.inlay.launcher.commandline.CommandLine;
import dev.inlay.launcher.commandline.UsageException;
import dev.inlay.runtime.Vm;
import dev.inlay.runtime.boot.Launch;
import dev.inlay.runtime.boot.Machine;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** The {@code inlay} command. */
public final class Main {
  private Main() {}

  public static void main(String[] arguments) {
    int status = run(List.of(arguments));
    System.out.flush();
    // The guest has run its own shutdown hooks, and its daemon threads may still be running.
    Runtime.getRuntime().halt(status);
  }

  private static int run(List<String> arguments) {
    CommandLine line;
    try {
      line = CommandLine.parse(arguments, System.getenv());
    } catch (UsageException e) {
      return fail(e.getMessage());
    }
    if (!line.ignored().isEmpty()) {
      System.err.println(
          "Inlay ignores these options of HotSpot: " + String.join(" ", line.ignored()));
    }
    if (line.report() != CommandLine.Report.NONE) {
      Reports.print(line.report(), line.options());
    }
    Launch launch = line.launch();
    if (launch == null) {
      return 0;
    }
    Vm vm;
    try {
      vm = Machines.create(line.options());
    } catch (OutOfMemoryError e) {
      long megabytes = line.options().maximumHeapSize >> 20;
      return fail("could not reserve a heap of " + megabytes + "m; give a smaller -Xmx");
    }
    int status = Machine.run(vm, launch);
    if (vm.options.countInstructions) {
      System.err.println("Instructions: " + vm.meter.count());
    }
    return status;
  }

  private static int fail(@Nullable String message) {
    System.err.println("Error: " + message);
    return 1;
  }
}
