package dev.inlay.runtime.code;

import dev.inlay.runtime.methodarea.VmMethod;
import java.util.ArrayList;
import java.util.List;
import java.util.regex.Pattern;

/**
 * The user's orders to the compiler, in HotSpot's {@code -XX:CompileCommand} syntax, as JMH uses.
 */
public final class CompileCommands {
  /** What can be ordered. */
  public enum Command {
    /** Calls of an empty static void method count as using their arguments. */
    BLACKHOLE,
    DONTINLINE,
    INLINE,
    /** The method is neither compiled nor inlined. */
    EXCLUDE,
    /** Every method that no such order names is excluded. */
    COMPILEONLY
  }

  private record Rule(Command command, Pattern methods) {}

  private final List<Rule> rules = new ArrayList<>();
  private boolean isSelective;

  /**
   * Adds an order for the methods that a pattern names in full: {@code java.util.List::size} or
   * {@code java/util/List.size}, with an optional descriptor, and with {@code *} for any text.
   *
   * @return false if the pattern has neither form
   */
  public boolean add(Command command, String pattern) {
    int parameters = pattern.indexOf('(');
    String name = (parameters < 0 ? pattern : pattern.substring(0, parameters)).strip();
    String descriptor = parameters < 0 ? "(" : pattern.substring(parameters);
    String[] parts = name.split(name.contains("::") ? "::" : "[.,\\s]+", -1);
    if (parts.length != 2 || parts[0].isEmpty() || parts[1].isEmpty()) {
      return false;
    }
    String wildcards = parts[0].replace('.', '/') + "." + parts[1] + descriptor + "*";
    isSelective |= command == Command.COMPILEONLY;
    rules.add(new Rule(command, Pattern.compile(MethodPattern.regexOf(wildcards))));
    return true;
  }

  public boolean excludes(VmMethod method) {
    return has(Command.EXCLUDE, method) || (isSelective && !has(Command.COMPILEONLY, method));
  }

  public boolean has(Command command, VmMethod method) {
    for (Rule rule : rules) {
      if (rule.command == command
          && rule.methods
              .matcher(method.holder.name + "." + method.name + method.descriptor)
              .matches()) {
        return true;
      }
    }
    return false;
  }
}
