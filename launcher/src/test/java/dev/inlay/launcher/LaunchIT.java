package dev.inlay.launcher;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertTrue;

import dev.inlay.launcher.harness.Command;
import dev.inlay.launcher.harness.GuestCase;
import dev.inlay.launcher.harness.Javac;
import dev.inlay.launcher.harness.Outcome;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.spi.ToolProvider;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** The ways to name a program on the command line, and the ways to get that wrong. */
class LaunchIT {
  private static final String PROGRAM =
      """
      package app;

      public class Main {
        public static void main(String[] arguments) throws Exception {
          System.out.println(java.util.Arrays.toString(arguments));
          System.out.println(new String(System.in.readAllBytes()));
          System.out.println(System.getProperty("key"));
          System.out.println(System.getProperty("java.class.path"));
          System.out.println(Main.class.getModule().getName());
          System.out.println(Main.class.desiredAssertionStatus());
          System.out.println(String.class.getDeclaredField("value").trySetAccessible());
          System.exit(arguments.length);
        }
      }
      """;

  @TempDir static Path folder;

  @BeforeAll
  static void packagePrograms() throws IOException {
    Path classes = folder.resolve("classes");
    Path source = Files.writeString(folder.resolve("Main.java"), PROGRAM);
    Javac.compile(source, classes, List.of());
    jar("lib/app.jar", "--main-class=app.Main", "-C", classes.toString(), ".");

    // This jar has no classes: its manifest leads to one that only newer releases can see.
    Javac.compile(source, folder.resolve("versioned/META-INF/versions/11"), List.of());
    Files.writeString(folder.resolve("versioned/META-INF/MANIFEST.MF"), "Multi-Release: true\n");
    jar("lib/versioned.zip", "--no-manifest", "-C", folder.resolve("versioned").toString(), ".");
    Path manifest =
        Files.writeString(
            folder.resolve("manifest"),
            "Main-Class: app.Main\r\nClass-Path: lib/versioned.zip\r\n");
    jar("indirect.jar", "--manifest=" + manifest);
    jar("no-main.jar", "-C", classes.toString(), ".");

    byte[] whole = Files.readAllBytes(folder.resolve("lib/app.jar"));
    Files.write(folder.resolve("damaged.jar"), Arrays.copyOf(whole, whole.length / 2));
    Files.writeString(folder.resolve("Garbage.class"), "not a class file");
    Files.writeString(
        folder.resolve("arguments"),
        "# all of it\r\n-cp classes\r\n\"-Dkey=a b\"\r\napp.Main x\r\n");
  }

  private static void jar(String name, String... options) throws IOException {
    Files.createDirectories(folder.resolve(name).getParent());
    List<String> all = new ArrayList<>(List.of("--create", "--file=" + folder.resolve(name)));
    all.addAll(List.of(options));
    ToolProvider jar = ToolProvider.findFirst("jar").orElseThrow();
    assertEquals(0, jar.run(System.out, System.err, all.toArray(String[]::new)));
  }

  @ParameterizedTest
  @ValueSource(
      strings = {
        "-cp lib/* -Dkey=café -ea:app... --add-opens java.base/java.lang=ALL-UNNAMED app.Main é *",
        "-jar lib/app.jar -version",
        "-jar indirect.jar",
        "-p lib -m app",
        "--patch-module java.logging=lib/app.jar -m java.logging/app.Main",
        "-Xbootclasspath/a:absent -Xbootclasspath/a:lib/app.jar app.Main",
        "@arguments y",
        "Main.java one",
        "-cp classes app.Absent",
        "-jar no-main.jar",
        "-p lib -m absent",
        "java.lang.Object"
      })
  void launchesAsOnHotSpot(String line) throws Exception {
    // The words go through a file, since a host in the C locale cannot pass an accent.
    Path file = Files.writeString(Files.createTempFile(folder, "line", ""), line);
    String[] words = line.contains("é") ? new String[] {"@" + file} : line.split(" ");
    Outcome expected = Command.hotSpot().with(words).input("typed").runIn(folder);
    Command.inlay().with(words).input("typed").runIn(folder).assertSameAs(expected);
  }

  @ParameterizedTest
  @ValueSource(
      strings = {"-jar damaged.jar", "-jar absent.jar", "--frobnicate", "@absent", "Garbage"})
  void aMistakeGetsOneMessage(String line) throws Exception {
    Outcome outcome = Command.inlay().with(line.split(" ")).runIn(folder);
    assertEquals(1, outcome.exitCode());
    assertEquals("", outcome.output());
    assertTrue(outcome.errors().startsWith("Error: "), outcome.errors());
    assertTrue(outcome.errors().contains(line.replaceAll("-jar |@", "")), outcome.errors());
    assertTrue(outcome.errors().lines().count() <= 2, outcome.errors());
  }

  @Test
  void theScriptWorksThroughALinkAndLeavesToolOptionsToTheGuest() throws Exception {
    Path link = Files.createDirectory(folder.resolve("a folder")).resolve("inlay");
    Files.createSymbolicLink(link, link.getParent().relativize(Command.INLAY));
    Command linked = Command.of(link.toString()).with("app.Main", "two words", "");
    linked.variable("CLASSPATH", "classes").variable("JAVA_TOOL_OPTIONS", "-Dkey=set -Xmx9m");
    assertEquals(
        new Outcome(2, "[two words, ]\n\nset\nclasses\nnull\nfalse\nfalse\n", ""),
        linked.runIn(folder));
    // JUnit warns of a link that leads out of its folder.
    Files.delete(link);
  }

  @Test
  void aNativeLibraryIsRefusedWithTheReason() throws Exception {
    String program = "class Load { public static void main(String[] a) { System.load(a[0]); } }";
    Path source = Files.writeString(folder.resolve("Load.java"), program);
    Javac.compile(source, folder.resolve("load"), List.of());
    Path library = Files.createFile(folder.resolve("libown.so")).toRealPath();
    Outcome outcome = Command.inlay().with("-cp", "load", "Load", library.toString()).runIn(folder);
    String error = "UnsatisfiedLinkError: " + library + ": Inlay does not support JNI libraries";
    assertTrue(outcome.errors().contains(error), outcome.errors());
  }

  @Test
  void reportsGoToTheStreamThatJavaUses() throws Exception {
    Outcome version = Command.inlay().with("-version").runIn(folder);
    assertTrue(version.errors().contains("version \"" + System.getProperty("java.version")));
    assertEquals(new Outcome(0, "", version.errors()), version);
    Outcome unresolved = Command.inlay().with("--add-modules=absent", "-version").runIn(folder);
    assertTrue(unresolved.output().contains("Module absent not found"), unresolved.output());
    Outcome help = Command.inlay().with("--help").runIn(folder);
    assertTrue(help.output().startsWith("Usage: "));
    assertEquals(new Outcome(0, help.output(), ""), help);
  }

  @Test
  void logsShowEachEventAndIgnoredFlagsGetOneNotice() throws Exception {
    Command inlay = Command.inlay().with("-Xlog:jit,gc", "-verbose:class", "-Xbatch");
    Outcome outcome = new GuestCase("TierChanges").runOn(inlay.with("-XX:+UseG1GC", "-Xmn8m"));
    assertEquals("Inlay ignores these options of HotSpot: -XX:+UseG1GC -Xmn8m\n", outcome.errors());
    for (String line : List.of(".*jit.*TierChanges.*", ".*gc.*", ".*load.*TierChanges.*")) {
      assertTrue(outcome.output().lines().anyMatch(logged -> logged.matches(line)), line);
    }
  }
}
