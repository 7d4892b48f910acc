package dev.inlay.launcher;

import java.io.File;
import java.io.IOException;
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

  public static void main(String[] unused) throws IOException, ClassNotFoundException {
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
    // The program is Inlay's own launcher. In a checkout, it comes partly from a folder.
    String folder = new File(jar).getParent();
    Main.main(
        new String[] {
          "-Xbatch",
          "-XX:CompileThreshold=200",
          "-cp",
          folder + "/classes:" + jar,
          Main.class.getName(),
          "--version"
        });
  }
}
