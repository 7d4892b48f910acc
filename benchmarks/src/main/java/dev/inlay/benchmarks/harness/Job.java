package dev.inlay.benchmarks.harness;

import dev.inlay.benchmarks.guest.Server;
import java.util.ArrayList;
import java.util.List;

/**
 * A thing to time, in whichever tier.
 *
 * @param arguments what follows the tier's command
 * @param launchesEachTime whether an operation is a whole process, or a request to a {@link Server}
 */
public record Job(String name, List<String> arguments, boolean launchesEachTime) {
  /** Returns a built-in workload, or a method if the name has the form CLASS#NAME. */
  public static Job resident(String name, String classPath) {
    return new Job(name, List.of("-cp", classPath, Server.class.getName(), name), false);
  }

  /** Returns a program, timed from launch to exit. */
  public static Job program(String mainClass, List<String> programArguments, String classPath) {
    List<String> arguments = new ArrayList<>(List.of("-cp", classPath, mainClass));
    arguments.addAll(programArguments);
    return new Job(mainClass, arguments, true);
  }

  /** Returns the same job under another name. */
  public Job named(String otherName) {
    return new Job(otherName, arguments, launchesEachTime);
  }
}
