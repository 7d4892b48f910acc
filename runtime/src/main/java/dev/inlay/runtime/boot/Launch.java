package dev.inlay.runtime.boot;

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

  private static final String SOURCE_LAUNCHER = "jdk.compiler/com.sun.tools.javac.launcher.Main";

  /** What the JDK is asked to load. */
  String mainTarget() {
    return mode == Mode.SOURCE ? SOURCE_LAUNCHER : target;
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
  public void describeIn(Map<String, String> properties) {
    List<String> command = mainArguments();
    command.add(0, mainTarget());
    properties.put("sun.java.command", String.join(" ", command));
    if (mode == Mode.MODULE || mode == Mode.SOURCE) {
      int slash = mainTarget().indexOf('/');
      properties.put("jdk.module.main", slash < 0 ? target : mainTarget().substring(0, slash));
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
