package dev.inlay.launcher.harness;

import static org.junit.jupiter.api.Assertions.assertEquals;

import java.io.ByteArrayOutputStream;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import javax.tools.ToolProvider;

/** Compiles guest programs with the host's compiler. */
public final class Javac {
  private Javac() {}

  public static void compile(Path source, Path classes, List<String> options) {
    List<String> arguments = new ArrayList<>(List.of("-g", "-proc:none", "-encoding", "UTF-8"));
    arguments.addAll(options);
    arguments.addAll(List.of("-d", classes.toString(), source.toString()));
    ByteArrayOutputStream messages = new ByteArrayOutputStream();
    int status =
        ToolProvider.getSystemJavaCompiler()
            .run(null, messages, messages, arguments.toArray(String[]::new));
    assertEquals(0, status, messages::toString);
  }
}
