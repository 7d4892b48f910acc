package dev.inlay.launcher.commandline;

import java.util.ArrayList;
import java.util.List;

/** Splits the text of an {@code @argfile} into arguments, by the rules in java's manual page. */
final class ArgumentFile {
  private final String text;
  private int position;

  private ArgumentFile(String text) {
    this.text = text;
  }

  static List<String> split(String text) {
    // Windows editors put a byte order mark first.
    ArgumentFile file = new ArgumentFile(text.startsWith("\uFEFF") ? text.substring(1) : text);
    List<String> arguments = new ArrayList<>();
    while (file.skipToArgument()) {
      arguments.add(file.readArgument());
    }
    return arguments;
  }

  private boolean skipToArgument() {
    while (skipWhiteSpace() && text.charAt(position) == '#') {
      while (position < text.length() && !isLineEnd(text.charAt(position))) {
        position++;
      }
    }
    return position < text.length();
  }

  /** Returns whether any text is left. */
  private boolean skipWhiteSpace() {
    while (position < text.length() && isWhiteSpace(text.charAt(position))) {
      position++;
    }
    return position < text.length();
  }

  private String readArgument() {
    StringBuilder argument = new StringBuilder();
    while (position < text.length()) {
      char c = text.charAt(position);
      if (isWhiteSpace(c) || c == '#') {
        break;
      }
      position++;
      if (c == '"' || c == '\'') {
        readQuoted(c, argument);
      } else {
        argument.append(c);
      }
    }
    return argument.toString();
  }

  /** An open quote ends with its line, unless a backslash continues the line. */
  private void readQuoted(char quote, StringBuilder argument) {
    while (position < text.length() && !isLineEnd(text.charAt(position))) {
      char c = text.charAt(position++);
      if (c == quote) {
        return;
      } else if (c != '\\') {
        argument.append(c);
      } else if (position < text.length() && !isLineEnd(text.charAt(position))) {
        argument.append(unescape(text.charAt(position++)));
      } else {
        skipWhiteSpace();
      }
    }
  }

  private static char unescape(char c) {
    return switch (c) {
      case 'n' -> '\n';
      case 'r' -> '\r';
      case 't' -> '\t';
      case 'f' -> '\f';
      default -> c;
    };
  }

  private static boolean isLineEnd(char c) {
    return c == '\n' || c == '\r';
  }

  private static boolean isWhiteSpace(char c) {
    return c == ' ' || c == '\t' || c == '\f' || isLineEnd(c);
  }
}
