package dev.inlay.runtime.natives.io;

import dev.inlay.runtime.natives.binding.Native;
import dev.inlay.runtime.natives.binding.NativesOf;
import dev.inlay.runtime.natives.binding.Releases;
import dev.inlay.runtime.thread.VmThread;
import java.io.IOException;
import java.nio.charset.Charset;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** The terminal, when the guest shares the host's. */
@NativesOf({"java/io/Console", "jdk/internal/io/JdkConsoleImpl"})
public final class ConsoleNatives {
  private static final int ALL_THREE_STREAMS = 7;

  private ConsoleNatives() {}

  @Native
  @SuppressWarnings("SystemConsoleNull") // It is null without a terminal, except on JDK 22 to 24.
  @Releases(to = 21)
  public static boolean istty(VmThread thread) {
    return thread.vm.options.host.streams().areInherited() && System.console() != null;
  }

  /** A bit for each standard stream that is a terminal. The host tells only of all together. */
  @Native
  @Releases(from = 25)
  public static int ttyStatus(VmThread thread) {
    return istty(thread) ? ALL_THREE_STREAMS : 0;
  }

  /** Null stands for the default encoding. */
  @Native
  @Releases(to = 21)
  public static @Nullable String encoding() {
    return null;
  }

  /** Returns the earlier setting. The host has no API for this, so {@code stty} does it. */
  @Native
  public static boolean echo(VmThread thread, boolean on) {
    return HostCalls.IO.get(
        thread,
        () -> {
          boolean wasOn = !List.of(stty("-a").split("\\s+")).contains("-echo");
          stty(on ? "echo" : "-echo");
          return wasOn;
        });
  }

  private static String stty(String argument) throws IOException {
    Process process =
        new ProcessBuilder("stty", argument)
            .redirectInput(ProcessBuilder.Redirect.INHERIT)
            .redirectErrorStream(true)
            .start();
    String output = new String(process.getInputStream().readAllBytes(), Charset.defaultCharset());
    if (process.onExit().join().exitValue() != 0) {
      throw new IOException(output.strip());
    }
    return output;
  }
}
