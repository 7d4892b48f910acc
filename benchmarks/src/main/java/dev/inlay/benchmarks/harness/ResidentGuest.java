package dev.inlay.benchmarks.harness;

import dev.inlay.benchmarks.guest.Server;
import java.io.BufferedReader;
import java.io.IOException;
import java.io.Writer;
import java.nio.charset.StandardCharsets;
import java.util.ArrayDeque;
import java.util.Deque;
import java.util.Optional;
import java.util.concurrent.BlockingQueue;
import java.util.concurrent.LinkedBlockingQueue;
import java.util.concurrent.TimeUnit;
import org.jspecify.annotations.Nullable;

/** A long-lived JVM that runs a {@link Server}, driven over its standard streams. */
final class ResidentGuest implements Guest {
  private static final int LINES_KEPT = 200;

  private final Trial trial;
  private final Process process;
  private final Writer requests;

  /** Checksums, then an empty answer when the output has ended. */
  private final BlockingQueue<Optional<Long>> answers = new LinkedBlockingQueue<>();

  /** The reader's own until it has queued the empty answer. */
  private final Deque<String> output = new ArrayDeque<>();

  private @Nullable String failure;
  private boolean answered;

  ResidentGuest(Trial trial) throws IOException {
    this.trial = trial;
    process = trial.process().redirectErrorStream(true).start();
    requests = process.outputWriter(StandardCharsets.UTF_8);
    Thread reader = new Thread(this::readOutput, "guest output");
    reader.setDaemon(true);
    reader.start();
  }

  @Override
  public long run(int operations) throws IOException, InterruptedException {
    try {
      requests.write(operations + "\n");
      requests.flush();
    } catch (IOException ignored) {
      // The process has ended, and its output says why.
    }
    Optional<Long> answer = answers.poll(trial.timeoutMillis(), TimeUnit.MILLISECONDS);
    answered = answer != null;
    if (answer == null) {
      throw GuestException.hung(trial.timeoutMillis());
    }
    if (answer.isPresent()) {
      return answer.get();
    }
    if (!process.waitFor(trial.timeoutMillis(), TimeUnit.MILLISECONDS)) {
      throw GuestException.hung(trial.timeoutMillis());
    }
    String headline = failure != null ? failure : "exit code " + process.exitValue();
    throw GuestException.failed(headline, output.stream());
  }

  @Override
  public void stop() throws InterruptedException {
    try {
      requests.close();
    } catch (IOException ignored) {
      // The process has ended already.
    }
    // A clean exit lets the JVM finish its recording and remove its temporary files.
    if (!process.waitFor(answered ? trial.timeoutMillis() : 0, TimeUnit.MILLISECONDS)) {
      Guest.kill(process);
    }
  }

  private void readOutput() {
    try (BufferedReader lines = process.inputReader(StandardCharsets.UTF_8)) {
      for (String line = lines.readLine(); line != null; line = lines.readLine()) {
        accept(line);
      }
    } catch (IOException e) {
      output.add(e.toString());
    } finally {
      answers.add(Optional.empty());
    }
  }

  private void accept(String line) {
    int checksum = line.indexOf(Server.CHECKSUM);
    if (checksum >= 0) {
      answers.add(Optional.of(Long.valueOf(line.substring(checksum + Server.CHECKSUM.length()))));
    } else if (line.startsWith(Server.FAILURE)) {
      failure = line.substring(Server.FAILURE.length());
    } else if (output.add(line) && output.size() > LINES_KEPT) {
      output.remove();
    }
  }
}
