package dev.inlay.benchmarks.harness;

import java.io.IOException;
import java.nio.file.Files;
import java.util.concurrent.TimeUnit;
import org.apache.commons.io.FileUtils;

/** A program that is launched anew for each operation. Its result is its standard output. */
final class LaunchedGuest implements Guest {
  private static final String OUTPUT = "output";
  private static final String ERRORS = "errors";

  private Trial trial;

  LaunchedGuest(Trial trial) {
    this.trial = trial;
  }

  @Override
  public long run(int operations) throws IOException, InterruptedException {
    try (Scratch scratch = new Scratch()) {
      for (int i = 0; i < operations; i++) {
        launch(trial, "", scratch);
        // Only the first launch, which is not timed, pays for being recorded.
        trial = trial.withoutVariables();
      }
      return FileUtils.checksumCRC32(scratch.file(OUTPUT).toFile());
    }
  }

  /** Runs a process to its end, and returns its standard error. */
  static String errorsOf(Trial trial, String input) throws IOException, InterruptedException {
    try (Scratch scratch = new Scratch()) {
      launch(trial, input, scratch);
      return scratch.text(ERRORS);
    }
  }

  private static void launch(Trial trial, String input, Scratch scratch)
      throws IOException, InterruptedException {
    Process process =
        trial
            .process()
            .redirectInput(Files.writeString(scratch.file("input"), input).toFile())
            .redirectOutput(scratch.file(OUTPUT).toFile())
            .redirectError(scratch.file(ERRORS).toFile())
            .start();
    if (!process.waitFor(trial.timeoutMillis(), TimeUnit.MILLISECONDS)) {
      Guest.kill(process);
      throw GuestException.hung(trial.timeoutMillis());
    }
    if (process.exitValue() != 0) {
      throw GuestException.failed("exit code " + process.exitValue(), scratch.text(ERRORS).lines());
    }
  }

  @Override
  public void stop() {
    // No process outlives its operation.
  }
}
