package dev.inlay.launcher;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertTrue;
import static org.junit.jupiter.api.Assumptions.assumeTrue;

import dev.inlay.launcher.harness.Command;
import dev.inlay.launcher.harness.Javac;
import dev.inlay.launcher.harness.Outcome;
import dev.inlay.runtime.jdk.Jdk;
import dev.inlay.runtime.jdk.UnsupportedJdkException;
import java.io.File;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;
import org.junit.jupiter.params.provider.ValueSource;

/** Choosing a JDK, and what launching differs in from one to the next. */
class JdksIT {
  private static final Path HOST = Path.of(System.getProperty("java.home"));
  private static final int FEATURE = Runtime.version().feature();
  private static final List<String> PREVIEW =
      FEATURE == 21 ? List.of("--enable-preview") : List.of();

  @TempDir Path folder;

  /** The host's JDK, those beside it, and those in {@code -Djdks=PATH}; one for each release. */
  static Stream<Path> installed() throws IOException {
    List<Path> candidates = new ArrayList<>(List.of(HOST));
    for (String home : System.getProperty("jdks", "").split(File.pathSeparator)) {
      candidates.add(Path.of(home));
    }
    try (Stream<Path> beside = Files.list(HOST.getParent())) {
      beside.sorted().forEach(candidates::add);
    }
    Map<Integer, Path> homes = new LinkedHashMap<>();
    for (Path candidate : candidates) {
      try {
        Jdk jdk = Jdk.at(candidate);
        homes.putIfAbsent(jdk.release.feature, jdk.home);
      } catch (UnsupportedJdkException other) {
        // That folder holds something else.
      }
    }
    return homes.values().stream();
  }

  @ParameterizedTest
  @MethodSource("installed")
  void theGuestSeesTheNamedJdk(Path home) throws Exception {
    compile(
        """
        class Program {
          public static void main(String[] arguments) throws Exception {
            for (String key : arguments) {
              System.out.println(key + " " + System.getProperty(key));
            }
            System.out.println(java.util.List.class.getMethods().length);
            System.out.println(java.sql.Date.valueOf("2020-02-29").toLocalDate().plusYears(1));
            System.out.println(Object.class.getResourceAsStream("Object.class").readNBytes(8)[7]);
            byte[] bytes = Program.class.getResourceAsStream("Program.class").readAllBytes();
            for (int version = 61; version <= 70; version++) {
              bytes[7] = (byte) version;
              try {
                new ClassLoader(null) { { defineClass("Program", bytes, 0, bytes.length); } };
              } catch (UnsupportedClassVersionError e) {
                System.out.println(e.getMessage());
              }
            }
          }
        }
        """,
        List.of("--release", "17"));
    List<String> line =
        List.of(
            "Program",
            "java.home",
            "java.version",
            "java.vm.specification.version",
            "java.vm.version",
            "sun.boot.library.path",
            "file.encoding",
            "stdout.encoding");
    Outcome expected = Command.of(home + "/bin/java").with(line).runIn(folder);
    assertEquals(0, expected.exitCode(), expected.errors());
    Path link = Files.createSymbolicLink(folder.resolve("a jdk"), home);
    Command inlay = Command.inlay().with("--guest-jdk", link.toString());
    inlay.with(line).runIn(folder).assertSameAs(expected);
    // JUnit warns of a link that leads out of its folder.
    Files.delete(link);
    Outcome version = Command.inlay().with("--guest-jdk=" + home, "--version").runIn(folder);
    assertTrue(version.output().startsWith("openjdk " + Jdk.at(home).version), version.output());
  }

  @ParameterizedTest
  @ValueSource(strings = {"1.8.0_402", "11.0.22", "22", "170", "26-ea"})
  void anotherReleaseGetsOneMessage(String version) throws Exception {
    Files.writeString(folder.resolve("release"), "JAVA_VERSION=\"" + version + "\"\r\n");
    assertRefused(folder.toRealPath() + " is JDK " + version);
  }

  @Test
  void aFolderWithoutAJdkGetsOneMessage() throws Exception {
    assertRefused(folder + " is not a JDK: its file release cannot be read");
    Files.writeString(folder.resolve("release"), "JAVA_VERSION=\"21.0.1\"\n");
    assertRefused(folder + " is not a JDK: its file lib/modules cannot be read");
  }

  @ParameterizedTest
  @ValueSource(
      strings = {
        "class Program { static void main() { System.out.println(1); } }",
        "class Program { int x = 2; void main(String[] a) { System.out.println(x + a[0]); } }",
        "class Program extends Base {} class Base { void main() { throw new Error(); } }",
        "class Program { Program() { throw new Error(); } void main() {} }",
        "class Program { private Program() {} void main() {} }"
      })
  void otherMainMethodsRunAsOnHotSpot(String text) throws Exception {
    compile(text, List.of());
    Outcome expected = Command.hotSpot().with(PREVIEW).with("Program", "a").runIn(folder);
    Command.inlay().with(PREVIEW).with("Program", "a").runIn(folder).assertSameAs(expected);
  }

  @Test
  void aForeignCallIsRefusedWithTheReason() throws Exception {
    assumeTrue(FEATURE >= 21, "the API came with JDK 21");
    compile(
        """
        class Program {
          public static void main(String[] arguments) {
            java.lang.foreign.Linker.nativeLinker().defaultLookup().find("getpid").orElseThrow();
          }
        }
        """,
        List.of("--enable-preview", "--release", Integer.toString(FEATURE)));
    Outcome outcome = Command.inlay().with(PREVIEW).with("Program").runIn(folder);
    String error = "UnsupportedOperationException: Inlay cannot call foreign functions";
    assertEquals(1, outcome.exitCode());
    assertTrue(outcome.errors().contains(error), outcome.errors());
  }

  private void compile(String text, List<String> options) throws IOException {
    Path sources = Files.createDirectory(folder.resolve("sources"));
    Javac.compile(Files.writeString(sources.resolve("Program.java"), text), folder, options);
  }

  private void assertRefused(String problem) throws Exception {
    assertEquals(
        new Outcome(1, "", "Error: " + problem + "; Inlay supports JDK 17, 21 and 25\n"),
        Command.inlay().with("--guest-jdk", folder.toString(), "Program").runIn(folder));
  }
}
