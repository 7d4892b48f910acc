package dev.inlay.benchmarks.workloads.programs;

import dev.inlay.benchmarks.guest.Workload;
import java.io.IOException;
import java.io.PrintWriter;
import java.io.Writer;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import org.apache.commons.io.FileUtils;
import org.apache.commons.io.IOUtils;
import org.eclipse.jdt.core.compiler.batch.BatchCompiler;

/** Compiles the sources of picocli with the Eclipse compiler, and reads a class file back. */
public final class Ecj implements Workload {
  private static final String PACKAGE = "picocli/";

  private final Path folder = Files.createTempDirectory("inlay-ecj");
  private final String[] arguments;

  /** Unpacks the sources, whose jar is on the class path. */
  public Ecj() throws IOException {
    Runtime.getRuntime()
        .addShutdownHook(new Thread(() -> FileUtils.deleteQuietly(folder.toFile())));
    for (String source : List.of(PACKAGE + "CommandLine.java", PACKAGE + "AutoComplete.java")) {
      FileUtils.copyURLToFile(IOUtils.resourceToURL("/" + source), folder.resolve(source).toFile());
    }
    arguments =
        new String[] {
          "-17",
          "-nowarn",
          "-proc:none",
          "-encoding",
          "UTF-8",
          "-cp",
          folder.toString(),
          folder.toString()
        };
  }

  @Override
  public long run() throws IOException {
    PrintWriter quiet = new PrintWriter(Writer.nullWriter());
    if (!BatchCompiler.compile(arguments, quiet, quiet, null)) {
      throw new IllegalStateException("the sources did not compile");
    }
    return FileUtils.checksumCRC32(folder.resolve(PACKAGE + "CommandLine.class").toFile());
  }
}
