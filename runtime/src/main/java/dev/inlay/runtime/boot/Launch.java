package dev.inlay.runtime.boot;

import dev.inlay.runtime.VmOptions;
import dev.inlay.runtime.jdk.Jdk;
import dev.inlay.runtime.jdk.Release;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;

/**
 * A program to run.
 *
 * @param mode how to find its main class
 * @param target a class name, a jar, {@code module[/class]} or a source file
 * @param arguments the arguments of its main method
 */
public record Launch(Mode mode, String target, List<String> arguments) {
  /**
   * The ways to name a program, in the order in which the JDK's launcher helper numbers them from
   * 1.
   */
  public enum Mode {
    CLASS,
    JAR,
    MODULE,
    SOURCE
  }

  /** What the JDK is asked to load. */
  String mainTarget(Release release) {
    return mode == Mode.SOURCE ? release.sourceLauncher : target;
  }

  List<String> mainArguments() {
    List<String> all = new ArrayList<>();
    if (mode == Mode.SOURCE) {
      all.add(target);
    }
    all.addAll(arguments);
    return all;
  }

  /** Adds the system properties that describe this launch. */
  public void describeIn(VmOptions options) {
    Map<String, String> properties = options.properties;
    Release release = Jdk.at(options.javaHome).release;
    List<String> command = mainArguments();
    command.add(0, mainTarget(release));
    properties.put("sun.java.command", String.join(" ", command));
    if (mode == Mode.MODULE || mode == Mode.SOURCE) {
      int slash = mainTarget(release).indexOf('/');
      properties.put(
          "jdk.module.main", slash < 0 ? target : mainTarget(release).substring(0, slash));
    }
    if (mode == Mode.SOURCE) {
      int index = 0;
      while (properties.containsKey("jdk.module.addmods." + index)) {
        index++;
      }
      properties.put("jdk.module.addmods." + index, "ALL-DEFAULT");
    }
  }
}
