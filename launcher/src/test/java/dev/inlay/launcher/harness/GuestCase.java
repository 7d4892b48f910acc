package dev.inlay.launcher.harness;

import java.io.IOException;
import java.io.UncheckedIOException;
import java.net.URL;
import java.net.URLClassLoader;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * One program in {@code src/test/guest}, which must behave on Inlay as it does on HotSpot.
 * docs/testing.md describes its header lines and its assembler.
 */
public final class GuestCase {
  private static final String RELEASE = Integer.toString(Runtime.version().feature());
  private static final Path SOURCES = Path.of("src/test/guest");

  private final String name;
  private final Path source;
  private final List<String> lines;
  private @Nullable Path classes;
  private @Nullable Outcome onHotSpot;

  public GuestCase(String name) {
    this.name = name;
    this.source = SOURCES.resolve(name + ".java");
    try {
      this.lines = Files.readAllLines(source);
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
  }

  public static List<GuestCase> all() throws IOException {
    try (Stream<Path> files = Files.list(SOURCES)) {
      return files
          .map(file -> file.getFileName().toString())
          .filter(file -> file.endsWith(".java"))
          .sorted()
          .map(file -> new GuestCase(file.substring(0, file.lastIndexOf('.'))))
          .filter(GuestCase::suitsTheJdk)
          .toList();
    }
  }

  public String name() {
    return name;
  }

  public List<Mode> modes() {
    List<String> named = header("modes");
    return named.isEmpty()
        ? List.of(Mode.INT, Mode.MIXED, Mode.COMP, Mode.STRESS)
        : named.stream().map(Mode::named).toList();
  }

  /** The folder of the case's class files, which are made on first use. */
  public synchronized Path classes() throws IOException, ReflectiveOperationException {
    if (classes == null) {
      Path folder = scratchFolder();
      List<String> options = new ArrayList<>(header("javac"));
      options.addAll(List.of("-sourcepath", SOURCES.toString()));
      Javac.compile(source, folder, options);
      if (Files.exists(folder.resolve(name + "$Assembler.class"))) {
        assemble(folder);
      }
      classes = folder;
    }
    return classes;
  }

  public synchronized Outcome onHotSpot() throws Exception {
    if (onHotSpot == null) {
      onHotSpot = runOn(Command.hotSpot().with(header("hotspot")));
    }
    return onHotSpot;
  }

  public Outcome runOn(Command jvm) throws Exception {
    return jvm.with(header("options"))
        .with("-cp", classes().toString(), name)
        .with(header("arguments"))
        .runIn(scratchFolder());
  }

  private void assemble(Path folder) throws IOException, ReflectiveOperationException {
    URL[] path = {folder.toUri().toURL()};
    try (URLClassLoader loader = new URLClassLoader(path, getClass().getClassLoader())) {
      Object arguments = new String[] {folder.toString()};
      loader
          .loadClass(name + "$Assembler")
          .getMethod("main", String[].class)
          .invoke(null, arguments);
    }
  }

  /** It is left in the build folder, for whoever looks into a failure. */
  private Path scratchFolder() throws IOException {
    Path parent = Files.createDirectories(Path.of("target/guest").toAbsolutePath());
    return Files.createTempDirectory(parent, name + "-");
  }

  private boolean suitsTheJdk() {
    List<String> named = header("jdks");
    return named.isEmpty() || named.contains(RELEASE);
  }

  private List<String> header(String key) {
    return lines.stream()
        .filter(line -> line.matches("// " + key + "( " + RELEASE + ")?: .*"))
        .flatMap(line -> Stream.of(line.substring(line.indexOf(": ") + 2).split(" +")))
        .toList();
  }

  @Override
  public String toString() {
    return name;
  }
}
