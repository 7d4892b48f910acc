package dev.inlay.launcher.fuzz;

import dev.inlay.launcher.harness.Command;
import dev.inlay.launcher.harness.Javac;
import dev.inlay.launcher.harness.Mode;
import dev.inlay.launcher.harness.Outcome;
import java.io.BufferedOutputStream;
import java.io.DataOutputStream;
import java.io.IOException;
import java.io.OutputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.function.Supplier;

/** Puts many class files before HotSpot and Inlay, in as few processes as it can. */
final class Batch {
  private static final String ENDLESS = "endless";

  private final Path folder;
  private final Map<String, byte[]> library;

  /** The library holds the classes, by binary name, that the trials may refer to. */
  Batch(Path folder, Map<String, byte[]> library) {
    this.folder = folder.toAbsolutePath();
    this.library = library;
    Javac.compile(Path.of("src/test/fuzz/Trials.java"), folder, List.of());
  }

  /** What the two JVMs said of one trial. */
  record Verdicts(Trial trial, String hotSpot, String inlay) {
    /** A JVM need not notice that a method returns with a lock held (JVMS 2.11.10). */
    boolean agree() {
      return hotSpot.equals(inlay)
          || (hotSpot.endsWith("IllegalMonitorStateException") && inlay.startsWith("accepted"));
    }

    boolean bothRefuse() {
      return hotSpot.startsWith("refused") && inlay.startsWith("refused");
    }
  }

  /** A trial that runs without end on HotSpot is only linked on Inlay. */
  List<Verdicts> compare(List<Trial> trials, Mode mode) throws IOException, InterruptedException {
    List<String> expected = verdicts(trials, Command::hotSpot, Duration.ofMillis(700));
    List<Trial> finite = new ArrayList<>(trials);
    for (int i = 0; i < trials.size(); i++) {
      if (expected.get(i).equals(ENDLESS)) {
        Trial linked = new Trial(trials.get(i).name(), trials.get(i).bytes(), false);
        finite.set(i, linked);
        expected.set(i, verdicts(List.of(linked), Command::hotSpot, Duration.ofMinutes(1)).get(0));
      }
    }
    List<String> actual = verdicts(finite, mode::inlay, Duration.ofMinutes(1));
    List<Verdicts> result = new ArrayList<>();
    for (int i = 0; i < trials.size(); i++) {
      result.add(new Verdicts(finite.get(i), expected.get(i), actual.get(i)));
    }
    return result;
  }

  /** One line a trial. After a hang or a crash, a new process takes up the trials that are left. */
  private List<String> verdicts(List<Trial> trials, Supplier<Command> jvm, Duration patience)
      throws IOException, InterruptedException {
    write(trials);
    List<String> lines = new ArrayList<>();
    while (lines.size() < trials.size()) {
      Outcome outcome =
          jvm.get()
              .with("-Xmx512m", "-cp", folder.toString(), "Trials", "batch")
              .with(Integer.toString(lines.size()), Long.toString(patience.toMillis()))
              .within(Duration.ofMinutes(30))
              .runIn(folder);
      outcome
          .output()
          .lines()
          .takeWhile(line -> line.matches("accepted.*|refused .*|" + ENDLESS))
          .forEach(lines::add);
      if (outcome.exitCode() != 0 || !outcome.errors().isEmpty()) {
        String crash = "crashed with exit code " + outcome.exitCode() + ": " + outcome.errors();
        lines.add(Math.min(lines.size(), trials.size() - 1), crash);
      }
    }
    return lines;
  }

  private void write(List<Trial> trials) throws IOException {
    OutputStream file = Files.newOutputStream(folder.resolve("batch"));
    try (DataOutputStream out = new DataOutputStream(new BufferedOutputStream(file))) {
      out.writeInt(library.size());
      for (Map.Entry<String, byte[]> entry : library.entrySet()) {
        write(out, entry.getKey(), entry.getValue());
      }
      out.writeInt(trials.size());
      for (Trial trial : trials) {
        write(out, trial.name(), trial.bytes());
        out.writeBoolean(trial.runs());
      }
    }
  }

  private static void write(DataOutputStream out, String name, byte[] bytes) throws IOException {
    out.writeUTF(name);
    out.writeInt(bytes.length);
    out.write(bytes);
  }
}
