package dev.inlay.launcher.harness;

import static org.junit.jupiter.api.Assertions.assertTrue;

import java.io.IOException;
import java.nio.file.DirectoryStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;

/** Runs Maven on an outside project that depends on this build's artifacts. */
public final class Maven {
  public static final String INLAY_VERSION = System.getProperty("inlay.version");

  /** The first folder of Inlay's group. */
  private static final String GROUP = "dev";

  private Maven() {}

  /**
   * Makes a local repository in an empty folder, out of links: Inlay comes from where the build
   * installed it for the tests, and all else from the user's repository.
   */
  public static Command inRepositoryWithInlay(Path repository) throws IOException {
    Path installed = Path.of("target/repository", GROUP).toAbsolutePath();
    assertTrue(Files.isDirectory(installed), "a build with -Dquick installs no artifacts");
    Files.createDirectories(repository);
    Files.createSymbolicLink(repository.resolve(GROUP), installed);
    Path usersOwn = Path.of(System.getProperty("maven.repo.local"));
    try (DirectoryStream<Path> groups = Files.newDirectoryStream(usersOwn)) {
      for (Path group : groups) {
        if (!group.endsWith(GROUP)) {
          Files.createSymbolicLink(repository.resolve(group.getFileName()), group);
        }
      }
    }
    return Command.of("mvn")
        .with("-B", "-q", "-Dmaven.repo.local=" + repository)
        .variable("MAVEN_OPTS", "-XX:TieredStopAtLevel=1 -XX:+UseSerialGC")
        .within(Duration.ofMinutes(10));
  }
}
