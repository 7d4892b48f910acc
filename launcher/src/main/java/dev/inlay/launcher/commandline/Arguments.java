package dev.inlay.launcher.commandline;

import java.io.FileInputStream;
import java.io.IOException;
import java.io.InputStream;
import java.nio.charset.Charset;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Deque;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** The arguments not yet read. An {@code @argfile} is expanded only when it is reached. */
final class Arguments {
  private final Deque<String> given;

  /** Arguments from a file, which are never expanded again. */
  private final Deque<String> expanded = new ArrayDeque<>();

  private boolean expandFiles = true;

  Arguments(List<String> arguments) {
    this.given = new ArrayDeque<>(arguments);
  }

  @Nullable String next() throws UsageException {
    while (expanded.isEmpty()) {
      String argument = given.poll();
      if (argument == null || !expandFiles || argument.length() < 2 || argument.charAt(0) != '@') {
        return argument;
      }
      if (argument.charAt(1) == '@') {
        return argument.substring(1);
      }
      expanded.addAll(ArgumentFile.split(read(argument.substring(1))));
    }
    return expanded.poll();
  }

  /** The value that must follow an option. */
  String valueOf(String option) throws UsageException {
    String value = next();
    if (value == null) {
      throw new UsageException(option + " needs a value");
    }
    return value;
  }

  void stopExpandingFiles() {
    expandFiles = false;
  }

  /** All that is left, as it stands: the program's own arguments. */
  List<String> rest() {
    List<String> rest = new ArrayList<>(expanded);
    rest.addAll(given);
    return rest;
  }

  private static String read(String file) throws UsageException {
    try (InputStream in = new FileInputStream(file)) {
      return new String(in.readAllBytes(), Charset.defaultCharset());
    } catch (IOException e) {
      throw new UsageException("could not read argument file " + e.getMessage());
    }
  }
}
