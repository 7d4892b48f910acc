import static support.Show.value;
import static support.Steps.disturb;

import java.io.File;
import java.io.IOException;
import java.io.OutputStream;
import java.lang.ProcessBuilder.Redirect;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.concurrent.TimeUnit;

/** Child processes, their streams and their handles. */
public class Processes {
  public static void main(String[] arguments) throws Exception {
    launching();
    redirects();
    handles();
  }

  private static void launching() throws Exception {
    value("streams", () -> finish(shell("echo out; echo err >&2; exit 3").start()));
    value(
        "merged", () -> finish(shell("echo out; echo err >&2").redirectErrorStream(true).start()));
    value(
        "arguments",
        () -> finish(new ProcessBuilder("printf", "[%s]", "é b", "", "$x", "").start()));
    value("missing", () -> new ProcessBuilder("no such program").start());
    value("missing folder", () -> shell("true").directory(new File("absent")).start());
    File folder = Files.createDirectory(Path.of("là bas")).toFile();
    value("folder", () -> finish(shell("basename \"$PWD\"").directory(folder).start()));
    value(
        "inherited",
        () -> finish(shell("printf %s \"$PATH\"").start()).get(0).equals(System.getenv("PATH")));
    ProcessBuilder bare = new ProcessBuilder("env");
    bare.environment().clear();
    value("no variables", () -> finish(bare.start()));
    bare.environment().put("A", "é=1");
    value("one variable", () -> finish(bare.start()));

    Process cat = new ProcessBuilder("cat").start();
    disturb(
        "wait for output",
        () -> cat.getInputStream().read(),
        waiter -> send(cat.getOutputStream()));
    value("rest", () -> finish(cat));
    Process quick = shell("head -c 30000 /dev/zero").start();
    value(
        "output outlives the process",
        () -> List.of(quick.waitFor(), quick.getInputStream().readAllBytes().length));
  }

  private static void redirects() throws Exception {
    File log = Files.writeString(Path.of("journal é"), "old\n").toFile();
    shell("echo b").redirectOutput(log).start().waitFor();
    shell("echo a >&2")
        .redirectError(Redirect.appendTo(log))
        .redirectOutput(Redirect.DISCARD)
        .start()
        .waitFor();
    value("files", () -> finish(new ProcessBuilder("sort").redirectInput(log).start()));
    value("inherit", () -> shell("echo from the child").inheritIO().start().waitFor());
    List<Process> stages =
        ProcessBuilder.startPipeline(
            List.of(
                shell("yes 2>/dev/null"), shell("head -n 2"), new ProcessBuilder("tr", "y", "n")));
    value("pipeline", () -> finish(stages.get(2)));
    stages.get(0).destroy();
  }

  private static void handles() throws Exception {
    ProcessHandle self = ProcessHandle.current();
    Process sleeper = new ProcessBuilder("sleep", "600").start();
    value("running", () -> List.of(sleeper.isAlive(), sleeper.waitFor(10, TimeUnit.MILLISECONDS)));
    value("parent", () -> sleeper.toHandle().parent().orElseThrow().equals(self));
    value("child", () -> self.children().anyMatch(sleeper.toHandle()::equals));
    value("descendant", () -> self.descendants().anyMatch(sleeper.toHandle()::equals));
    ProcessHandle.Info info = sleeper.info();
    value("info", () -> List.of(info.commandLine(), info.user(), info.startInstant().isPresent()));
    sleeper.destroy();
    value(
        "terminated",
        () -> List.of(sleeper.onExit().get().exitValue(), sleeper.toHandle().isAlive()));
    value("killed", () -> new ProcessBuilder("sleep", "600").start().destroyForcibly().waitFor());
    value("no such process", () -> ProcessHandle.of(Integer.MAX_VALUE));
  }

  private static ProcessBuilder shell(String script) {
    return new ProcessBuilder("sh", "-c", script);
  }

  private static void send(OutputStream input) throws IOException {
    try (input) {
      input.write(new byte[] {'a', 'b', 'c'});
    }
  }

  private static List<Object> finish(Process process) throws Exception {
    String out = new String(process.getInputStream().readAllBytes());
    return List.of(out, new String(process.getErrorStream().readAllBytes()), process.waitFor());
  }
}
