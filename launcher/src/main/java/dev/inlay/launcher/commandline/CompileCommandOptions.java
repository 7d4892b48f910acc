package dev.inlay.launcher.commandline;

import dev.inlay.runtime.code.CompileCommands;
import java.io.FileInputStream;
import java.io.IOException;
import java.io.InputStream;
import java.nio.charset.StandardCharsets;
import java.util.List;

/** Reads {@code -XX:CompileCommand=} and the lines of a {@code -XX:CompileCommandFile=}. */
final class CompileCommandOptions {
  private final CompileCommands commands;
  private final List<String> ignored;

  CompileCommandOptions(CompileCommands commands, List<String> ignored) {
    this.commands = commands;
    this.ignored = ignored;
  }

  void readFile(String file) throws UsageException {
    try (InputStream in = new FileInputStream(file)) {
      read(new String(in.readAllBytes(), StandardCharsets.UTF_8).replace("\uFEFF", ""));
    } catch (IOException e) {
      throw new UsageException("could not read compile command file " + e.getMessage());
    }
  }

  /** As HotSpot does, this goes on past a line that it cannot follow. */
  void read(String lines) {
    for (String line : lines.split("\\R", -1)) {
      String text = line.strip();
      if (!text.isEmpty()
          && !text.startsWith("#")
          && !text.equalsIgnoreCase("quiet")
          && !add(text)) {
        ignored.add("-XX:CompileCommand=" + text);
      }
    }
  }

  /** Reads the list of {@code -XX:CompileOnly=}, where a class alone stands for all its methods. */
  void readOnly(String list) {
    for (String item : list.split(",", -1)) {
      String rest =
          item.endsWith("::") ? "*" : item.contains("::") || item.contains(".") ? "" : "::*";
      if (!commands.add(CompileCommands.Command.COMPILEONLY, item + rest)) {
        ignored.add("-XX:CompileOnly=" + item);
      }
    }
  }

  private boolean add(String line) {
    String[] words = line.split("[,\\s]+", 2);
    for (CompileCommands.Command command : CompileCommands.Command.values()) {
      if (words.length == 2 && command.name().equalsIgnoreCase(words[0])) {
        return commands.add(command, words[1]);
      }
    }
    return false;
  }
}
