package dev.inlay.launcher;

import static org.junit.jupiter.api.Assertions.assertArrayEquals;
import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;
import static org.junit.jupiter.api.Assertions.assertNotEquals;
import static org.junit.jupiter.api.Assertions.assertTrue;

import dev.inlay.launcher.harness.Command;
import dev.inlay.launcher.harness.Javac;
import dev.inlay.launcher.harness.Outcome;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.attribute.PosixFilePermissions;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.concurrent.Callable;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.Executors;
import java.util.concurrent.Future;
import java.util.stream.Stream;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** A boot image changes nothing but the time that a run takes. */
class BootImageIT {
  private static final String PROGRAM =
      """
      import java.util.*;
      public class Surroundings {
        public static void main(String[] arguments) throws Exception {
          System.out.println(new TreeMap<>(System.getProperties()) + " " + List.of(arguments));
          System.out.println(System.getenv("SETTING") + " " + TimeZone.getDefault().getID());
          System.out.println(Locale.getDefault() + " " + java.nio.charset.Charset.defaultCharset());
          System.out.println(new java.io.File("a").getAbsolutePath());
          System.out.println(java.nio.file.Path.of("b").toAbsolutePath());
          System.out.println(java.io.File.createTempFile("temporary", null).getParent());
          System.out.println(java.nio.ByteBuffer.allocateDirect(1 << 20).capacity());
          System.out.println(String.class.getDeclaredField("value").trySetAccessible());
          System.out.println(Stack.class.desiredAssertionStatus());
          System.out.println(Thread.getAllStackTraces().keySet().stream()
              .map(Thread::getName).filter(name -> !name.contains("Cleaner")).sorted().toList());
          System.err.println(new Random().nextLong() + " " + Math.random() + " "
              + java.util.concurrent.ThreadLocalRandom.current().nextLong());
        }
      }
      """;

  @TempDir static Path classes;
  @TempDir Path folder;

  @BeforeAll
  static void prepare() throws Exception {
    // The very first launch of a build leaves an image of its own.
    Command.inlay().with("-version").runIn(classes);
    Javac.compile(
        Files.writeString(classes.resolve("Surroundings.java"), PROGRAM), classes, List.of());
  }

  @Test
  void oneImageServesRunsThatShareNothing() throws Exception {
    Outcome first = sameAsWithoutImage("one", "C.UTF-8", "-Dkey=first", "-Xmx16m", "-Xint");
    Path image = onlyImage();
    byte[] content = Files.readAllBytes(image);
    Outcome second =
        sameAsWithoutImage("two", "C.UTF-8", "-Dother=€", "-Djava.io.tmpdir=.", "-Duser.name=x");
    assertArrayEquals(content, Files.readAllBytes(onlyImage()));
    assertEquals("rw-------", PosixFilePermissions.toString(Files.getPosixFilePermissions(image)));
    for (String number : first.errors().strip().split(" ")) {
      assertFalse(second.errors().contains(number), "a random seed is in the image");
    }
    assertTrue(run(inlay().with("-verbose:class")).output().contains("source: boot image"));
  }

  @Test
  void whatShapesTheBootGetsAnImageOfItsOwn() throws Exception {
    sameAsWithoutImage("plain", "C.UTF-8");
    sameAsWithoutImage("ascii", "C");
    sameAsWithoutImage(
        "turkish",
        "C.UTF-8",
        "-Duser.language=tr",
        "-Dfile.encoding=ISO-8859-9",
        "-esa",
        "--add-opens=java.base/java.lang=ALL-UNNAMED");
  }

  @Test
  void aWarningDuringTheBootShowsInEveryRun() throws Exception {
    for (int i = 0; i < 2; i++) {
      Outcome outcome = run(inlay().with("--add-opens=absent/p=ALL-UNNAMED"));
      assertEquals(1, outcome.errors().lines().filter(line -> line.startsWith("WARNING")).count());
    }
  }

  @Test
  void firstRunsMayRaceAndADamagedImageIsReplaced() throws Exception {
    Callable<String> run = () -> run(inlay()).output();
    ExecutorService pool = Executors.newCachedThreadPool();
    List<Future<String>> outputs = pool.invokeAll(List.of(run, run));
    pool.shutdown();
    assertEquals(outputs.get(0).get(), outputs.get(1).get());
    byte[] damaged = Files.readAllBytes(onlyImage());
    damaged[damaged.length / 2] ^= 1;
    Files.write(onlyImage(), damaged);
    assertEquals(outputs.get(0).get(), run.call());
    assertNotEquals(-1, Arrays.mismatch(damaged, Files.readAllBytes(onlyImage())));
  }

  @Test
  void aCacheFolderThatCannotBeMadeCostsOnlyTime() throws Exception {
    Files.createFile(folder.resolve("cache"));
    assertEquals(1, run(inlay()).errors().lines().count());
  }

  private Outcome sameAsWithoutImage(String name, String locale, String... options)
      throws Exception {
    Path directory = Files.createDirectory(folder.resolve(name));
    List<Outcome> outcomes = new ArrayList<>();
    for (String sharing : List.of("-Xshare:auto", "-Xshare:off")) {
      Command command = inlay().with(sharing).with(options).variable("LC_ALL", locale);
      command.variable("SETTING", name).variable("TZ", name.equals("one") ? "UTC" : "Asia/Tokyo");
      outcomes.add(
          command.with("-cp", classes + ":" + name, "Surroundings", name).runIn(directory));
    }
    assertEquals(0, outcomes.get(0).exitCode(), outcomes.get(0)::errors);
    assertEquals(outcomes.get(1).output(), outcomes.get(0).output());
    return outcomes.get(0);
  }

  private Command inlay() {
    return Command.inlay().variable("XDG_CACHE_HOME", folder.resolve("cache").toString());
  }

  private Outcome run(Command inlay) throws Exception {
    Outcome outcome =
        inlay.with("-Djava.io.tmpdir=.", "-cp", classes.toString(), "Surroundings").runIn(folder);
    assertEquals(0, outcome.exitCode(), outcome::errors);
    return outcome;
  }

  private Path onlyImage() throws IOException {
    try (Stream<Path> files = Files.list(folder.resolve("cache/inlay"))) {
      List<Path> images = files.toList();
      assertEquals(1, images.size(), images::toString);
      return images.get(0);
    }
  }
}
