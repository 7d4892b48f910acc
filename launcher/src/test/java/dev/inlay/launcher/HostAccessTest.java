package dev.inlay.launcher;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;

import dev.inlay.launcher.harness.Javac;
import dev.inlay.runtime.VmOptions;
import dev.inlay.runtime.host.Denied;
import dev.inlay.runtime.host.Host;
import dev.inlay.runtime.host.HostFiles;
import dev.inlay.runtime.host.HostProcesses;
import dev.inlay.runtime.host.StandardStreams;
import java.io.ByteArrayInputStream;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.nio.file.AccessDeniedException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** A guest gets only what its machine's {@link Host} gives it. */
class HostAccessTest {
  private static final String PROGRAM =
      """
      import java.io.*;
      import java.net.*;
      import java.nio.file.*;
      import java.util.concurrent.Callable;

      public class Reach {
        public static void main(String[] arguments) throws Exception {
          File file = new File(arguments[0]);
          InetAddress loopback = InetAddress.getLoopbackAddress();
          attempt(() -> new String(System.in.readAllBytes()) + System.getenv());
          attempt(() -> new FileOutputStream(file));
          attempt(() -> Files.createFile(file.toPath()));
          attempt(file::mkdir);
          attempt(() -> new ServerSocket(0, 1, loopback));
          attempt(() -> InetAddress.getByName("127.0.0.1").getCanonicalHostName());
          attempt(() -> new ProcessBuilder("sh", "-c", "echo $ONLY").inheritIO().start().waitFor());
          attempt(() -> new ProcessBuilder("true").start());
        }

        static void attempt(Callable<?> action) {
          try {
            System.out.println(action.call());
          } catch (Exception e) {
            System.out.println(e.getClass().getSimpleName());
          }
        }
      }
      """;

  @Test
  void theHostSuppliesAndDenies(@TempDir Path folder) throws IOException {
    Javac.compile(Files.writeString(folder.resolve("Reach.java"), PROGRAM), folder, List.of());
    Path target = folder.resolve("target");
    ByteArrayOutputStream output = new ByteArrayOutputStream();
    StandardStreams streams =
        new StandardStreams(new ByteArrayInputStream("typed".getBytes(UTF_8)), output, output);
    Strict strict = new Strict();
    VmOptions options = new VmOptions();
    options.mode = VmOptions.Mode.INTERPRETED;
    options.host = new Host(strict, new Denied(), strict, Map.of("ONLY", "this"), streams);
    options.properties.put("java.class.path", folder.toString());

    int status;
    try (Guest guest = new Guest(options, Map.of())) {
      guest.boot();
      status = guest.runMain("Reach", target.toString());
    }

    assertEquals(
        """
        typed{ONLY=this}
        FileNotFoundException
        AccessDeniedException
        false
        SocketException
        127.0.0.1
        this
        0
        IOException
        """,
        output.toString(UTF_8));
    assertEquals(0, status);
    assertFalse(Files.exists(target));
  }

  /** Allows reading files and starting a shell. */
  private static final class Strict implements HostFiles, HostProcesses {
    @Override
    public void checkFile(String path, Use use) throws IOException {
      if (use == Use.WRITE) {
        throw new AccessDeniedException(path);
      }
    }

    @Override
    public Process start(ProcessBuilder builder) throws IOException {
      if (!builder.command().get(0).equals("sh")) {
        throw new IOException("denied");
      }
      return builder.start();
    }

    @Override
    public Optional<ProcessHandle> find(long pid) {
      return Optional.empty();
    }

    @Override
    public List<ProcessHandle> all() {
      return List.of();
    }
  }
}
