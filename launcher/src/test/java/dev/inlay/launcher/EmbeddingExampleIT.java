package dev.inlay.launcher;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertTrue;

import dev.inlay.launcher.harness.Command;
import dev.inlay.launcher.harness.Maven;
import dev.inlay.launcher.harness.Outcome;
import java.io.File;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.regex.Pattern;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** The example of docs/embedding.md works in a project that knows only the installed artifact. */
class EmbeddingExampleIT {
  private static final String POM =
      """
      <project>
        <modelVersion>4.0.0</modelVersion>
        <groupId>example</groupId>
        <artifactId>example</artifactId>
        <version>1</version>
        <properties><maven.compiler.release>17</maven.compiler.release></properties>
        <dependencies>%s</dependencies>
      </project>
      """;

  @Test
  void theExamplePrintsWhatTheManualSays(@TempDir Path folder) throws Exception {
    String manual = Files.readString(Path.of("../docs/embedding.md"));
    Path project = folder.resolve("project");
    Path sources = Files.createDirectories(project.resolve("src/main/java"));
    Files.writeString(project.resolve("pom.xml"), POM.formatted(blocks(manual, "xml").get(0)));
    Files.writeString(sources.resolve("Plugin.java"), blocks(manual, "java").get(0));
    Files.writeString(sources.resolve("Host.java"), blocks(manual, "java").get(1));
    Outcome build =
        Maven.inRepositoryWithInlay(folder.resolve("repository"))
            .with("org.apache.maven.plugins:maven-compiler-plugin:3.14.1:compile")
            .with("org.apache.maven.plugins:maven-dependency-plugin:3.11.0:copy-dependencies")
            .runIn(project);
    // JUnit would warn of each link that it removed.
    for (File link :
        folder
            .resolve("repository")
            .toFile()
            .listFiles(file -> Files.isSymbolicLink(file.toPath()))) {
      Files.delete(link.toPath());
    }
    assertEquals(0, build.exitCode(), build::toString);

    List<String> session = blocks(manual, "console").get(0).lines().toList();
    List<String> words = List.of(session.get(0).replace("'", "").split(" "));
    String java = Path.of(System.getProperty("java.home"), "bin", "java").toString();
    Outcome run = Command.of(java).with(words.subList(2, words.size())).runIn(project);
    assertEquals("", run.errors());
    assertEquals(session.subList(1, session.size()), run.output().lines().toList());

    Outcome withoutFlag = Command.of(java).with(words.subList(3, words.size())).runIn(project);
    assertTrue(
        withoutFlag.errors().contains("to be started with " + words.get(2)), withoutFlag::toString);
  }

  private static List<String> blocks(String manual, String language) {
    return Pattern.compile("```" + language + "\n(.*?)```", Pattern.DOTALL)
        .matcher(manual)
        .results()
        .map(block -> block.group(1))
        .toList();
  }
}
