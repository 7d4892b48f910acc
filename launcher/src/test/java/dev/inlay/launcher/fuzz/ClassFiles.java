package dev.inlay.launcher.fuzz;

import java.io.IOException;
import java.nio.file.FileSystem;
import java.nio.file.FileSystems;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Map;
import java.util.TreeMap;
import java.util.stream.Stream;

/** Reads all the class files of a folder or a jar. */
final class ClassFiles {
  private ClassFiles() {}

  /** The files by binary name, in order. */
  static Map<String, byte[]> in(Path root) throws IOException {
    if (!Files.isDirectory(root)) {
      try (FileSystem jar = FileSystems.newFileSystem(root)) {
        return in(jar.getPath("/"));
      }
    }
    Map<String, byte[]> classes = new TreeMap<>();
    try (Stream<Path> files = Files.walk(root)) {
      for (Path file : files.filter(path -> path.toString().endsWith(".class")).toList()) {
        String name = root.relativize(file).toString().replaceFirst("\\.class$", "");
        classes.put(name.replace('/', '.'), Files.readAllBytes(file));
      }
    }
    return classes;
  }
}
