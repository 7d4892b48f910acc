package dev.inlay.launcher.commandline;

import java.io.File;
import java.util.ArrayList;
import java.util.List;

/** Replaces each {@code DIR/*} in a class path by the jars in that folder. */
final class ClassPathWildcards {
  private ClassPathWildcards() {}

  static String expand(String classPath) {
    if (classPath.indexOf('*') < 0) {
      return classPath;
    }
    List<String> entries = new ArrayList<>();
    for (String entry : classPath.split(File.pathSeparator, -1)) {
      boolean wildcard = entry.equals("*") || entry.endsWith(File.separator + "*");
      List<String> jars = wildcard ? jarsIn(entry.substring(0, entry.length() - 1)) : List.of();
      entries.addAll(jars.isEmpty() ? List.of(entry) : jars);
    }
    return String.join(File.pathSeparator, entries);
  }

  /** Keeps the folder's own order, as java does, so that the same one of two like classes wins. */
  private static List<String> jarsIn(String folder) {
    List<String> jars = new ArrayList<>();
    String[] names = new File(folder.isEmpty() ? "." : folder).list();
    for (String name : names == null ? new String[0] : names) {
      if ((name.endsWith(".jar") || name.endsWith(".JAR")) && !name.contains(File.pathSeparator)) {
        jars.add(folder + name);
      }
    }
    return jars;
  }
}
