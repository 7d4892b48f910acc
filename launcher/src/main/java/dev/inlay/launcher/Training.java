package dev.inlay.launcher;

import java.io.IOException;
import java.io.InputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Collections;
import java.util.zip.ZipEntry;
import java.util.zip.ZipFile;

/**
 * The run from which the host makes its archive of Inlay's classes. It loads them all, and then
 * runs a small program with eager compilation, so that the archive also gets the JDK's classes and
 * the lambdas that Inlay uses.
 */
final class Training {
  private static final String SUFFIX = ".class";

  private Training() {}

  /** Takes an empty folder to work in. */
  public static void main(String[] arguments) throws IOException, ClassNotFoundException {
    String jar = System.getProperty("inlay.jar");
    try (ZipFile zip = new ZipFile(jar)) {
      for (ZipEntry entry : Collections.list(zip.entries())) {
        String name = entry.getName();
        if (name.startsWith("dev/inlay/") && name.endsWith(SUFFIX)) {
          String className = name.substring(0, name.length() - SUFFIX.length()).replace('/', '.');
          Class.forName(className, false, Training.class.getClassLoader());
        }
      }
    }
    // The program is Inlay's own launcher, and comes partly from a folder as many programs do.
    String main = Main.class.getName().replace('.', '/') + SUFFIX;
    Path copy = Path.of(arguments[0], main);
    Files.createDirectories(copy.getParent());
    try (InputStream in = Main.class.getResourceAsStream("/" + main)) {
      Files.copy(in, copy);
    }
    Main.main(
        new String[] {
          "-Xbatch",
          "-XX:CompileThreshold=200",
          "-cp",
          arguments[0] + ":" + jar,
          Main.class.getName(),
          "--version"
        });
  }
}
