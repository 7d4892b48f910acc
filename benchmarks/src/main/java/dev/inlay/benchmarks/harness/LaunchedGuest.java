package dev.inlay.benchmarks.harness;

import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.concurrent.TimeUnit;
import org.apache.commons.io.FileUtils;

/** A program that is launched anew for each operation. Its result is its standard output. */
final class LaunchedGuest implements Guest {
  private final Trial trial;

  LaunchedGuest(Trial trial) {
    this.trial = trial;
  }

  @Override
  public long run(int operations) throws IOException, InterruptedException {
    Path output = Files.createTempFile("inlay-bench", ".out");
    Path errors = Files.createTempFile("inlay-bench", ".err");
    try {
      for (int i = 0; i < operations; i++) {
        launch(output, errors);
      }
      return FileUtils.checksumCRC32(output.toFile());
    } finally {
      Files.delete(output);
      Files.delete(errors);
    }
  }

  private void launch(Path output, Path errors) throws IOException, InterruptedException {
    Process process =
        new ProcessBuilder(trial.command())
            .redirectOutput(output.toFile())
            .redirectError(errors.toFile())
            .start();
    process.getOutputStream().close();
    if (!process.waitFor(trial.timeoutMillis(), TimeUnit.MILLISECONDS)) {
      Guest.kill(process);
      throw trial.hung();
    }
    if (process.exitValue() != 0) {
      String text = new String(Files.readAllBytes(errors), StandardCharsets.UTF_8);
      throw GuestException.failed("exit code " + process.exitValue(), text.lines());
    }
  }

  @Override
  public void stop() {
    // No process outlives its operation.
  }
}
