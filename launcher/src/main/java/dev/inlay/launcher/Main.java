package dev.inlay.launcher;

import dev.inlay.launcher.commandline.CommandLine;
import dev.inlay.launcher.commandline.UsageException;
import dev.inlay.runtime.boot.Launch;
import java.io.IOException;
import java.util.List;
import java.util.Map;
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
    Launch launch = line.launch();
    if (launch != null) {
      Reports.print(line.report(), line.options());
      launch.describeIn(line.options());
    } else if (!line.hasModuleOptions()) {
      Reports.print(line.report(), line.options());
      return 0;
    }
    Guest guest;
    try {
      guest = new Guest(line.options(), Map.of());
    } catch (IllegalArgumentException e) {
      return fail(e.getMessage() + "; give a smaller -Xmx");
    }
    // The process ends with the guest, so closing it would only take time.
    int status;
    try {
      Tools tools = Tools.areWanted(line) ? Tools.start(guest, line) : null;
      status = run(guest, line);
      if (tools != null) {
        tools.finish();
      }
    } catch (IOException e) {
      return fail("could not write a report: " + e.getMessage());
    }
    if (line.options().countInstructions) {
      System.err.println("Instructions: " + guest.instructions());
    }
    return status;
  }

  /** With no program, booting serves to check the module options before the report. */
  private static int run(Guest guest, CommandLine line) {
    try {
      guest.boot();
      Launch launch = line.launch();
      if (launch != null) {
        return guest.run(launch);
      }
      Reports.print(line.report(), line.options());
      return 0;
    } catch (GuestStoppedException e) {
      if (e.reason() == GuestStoppedException.Reason.FAILURE) {
        System.err.println(e.getMessage());
      } else if (e.reason() != GuestStoppedException.Reason.EXIT) {
        fail(e.getMessage());
      }
      return e.exitStatus();
    }
  }

  private static int fail(@Nullable String message) {
    System.err.println("Error: " + message);
    return 1;
  }
}
