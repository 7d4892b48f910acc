package dev.inlay.benchmarks.harness;

import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import org.apache.commons.io.FileUtils;

/** A temporary folder, which goes with all that it holds. */
final class Scratch implements AutoCloseable {
  private final Path folder;

  Scratch() throws IOException {
    folder = Files.createTempDirectory("inlay-bench");
  }

  Path file(String name) {
    return folder.resolve(name);
  }

  /** Reads what a process wrote, which need not be UTF-8. */
  String text(String name) throws IOException {
    return FileUtils.readFileToString(file(name).toFile(), StandardCharsets.UTF_8);
  }

  @Override
  public void close() throws IOException {
    FileUtils.deleteDirectory(folder.toFile());
  }
}
