package dev.inlay.benchmarks.guest;

import java.io.BufferedReader;
import java.io.InputStream;
import java.io.InputStreamReader;
import java.io.OutputStream;
import java.io.PrintStream;
import java.nio.charset.StandardCharsets;
import java.util.concurrent.locks.LockSupport;

/**
 * Runs batches on request: reads a count from each line of standard input and answers with a
 * checksum, until the input ends.
 */
public final class Server {
  /** Starts each answer, to tell it from whatever the JVM itself prints. */
  public static final String CHECKSUM = "inlay-bench-checksum:";

  /** Starts the line that names what the workload threw. */
  public static final String FAILURE = "inlay-bench-failure:";

  private Server() {}

  /** Takes the workload's name. */
  public static void main(String[] args) {
    InputStream requests = System.in;
    PrintStream answers = System.out;
    System.setIn(InputStream.nullInputStream());
    System.setOut(new PrintStream(OutputStream.nullOutputStream(), false, StandardCharsets.UTF_8));
    try {
      serve(Batch.named(args[0]), requests, answers);
    } catch (Throwable thrown) {
      thrown.printStackTrace(answers);
      answers.println(FAILURE.concat(rootCause(thrown).toString()));
      System.exit(1);
    }
    // From JDK 21 on, System.exit starts a logger, which would end up in the workload's profile.
    if (othersKeepRunning()) {
      new Deadline().start();
    }
  }

  /**
   * A thread that is started for nothing would add to the count of instructions, or not, by luck.
   */
  private static boolean othersKeepRunning() {
    Thread[] threads = new Thread[2 * Thread.activeCount()];
    int count = Thread.enumerate(threads);
    for (int i = 0; i < count; i++) {
      if (threads[i] != Thread.currentThread() && !threads[i].isDaemon()) {
        return true;
      }
    }
    return false;
  }

  /** Ends the process if threads that the workload left behind keep it alive. */
  private static final class Deadline extends Thread {
    Deadline() {
      setDaemon(true);
    }

    @Override
    public void run() {
      LockSupport.parkNanos(200_000_000);
      System.exit(0);
    }
  }

  private static void serve(Batch batch, InputStream requests, PrintStream answers)
      throws Throwable {
    BufferedReader lines =
        new BufferedReader(new InputStreamReader(requests, StandardCharsets.UTF_8));
    for (String line = lines.readLine(); line != null; line = lines.readLine()) {
      answers.println(CHECKSUM.concat(Long.toString(batch.run(Integer.parseInt(line)))));
      answers.flush();
    }
  }

  private static Throwable rootCause(Throwable thrown) {
    Throwable cause = thrown.getCause();
    return cause == null ? thrown : rootCause(cause);
  }
}
