package dev.inlay.launcher.harness;

import static org.junit.jupiter.api.Assertions.assertEquals;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.util.List;

/** Has Maven fetch third-party programs, so that none is on the tests' own class path. */
public final class Artifacts {
  private static final String GOAL =
      "org.apache.maven.plugins:maven-dependency-plugin:3.11.0:build-classpath";

  private Artifacts() {}

  /** The class path of {@code GROUP:NAME:VERSION[:CLASSIFIER]} artifacts and all that they need. */
  public static synchronized String classPath(List<String> coordinates)
      throws IOException, InterruptedException {
    Path folder =
        Path.of("target/artifacts", Integer.toHexString(coordinates.hashCode())).toAbsolutePath();
    Path result = folder.resolve("class-path.txt");
    if (!Files.exists(result)) {
      Files.createDirectories(folder);
      Files.writeString(folder.resolve("pom.xml"), pom(coordinates));
      Outcome maven =
          Command.of("mvn")
              .with("-B", "-q", GOAL, "-Dmdep.outputFile=" + result)
              .within(Duration.ofMinutes(20))
              .runIn(folder);
      assertEquals(0, maven.exitCode(), maven::output);
    }
    return Files.readString(result);
  }

  private static String pom(List<String> coordinates) {
    StringBuilder dependencies = new StringBuilder();
    for (String artifact : coordinates) {
      dependencies.append(
          """
          <dependency><groupId>%s</groupId><artifactId>%s</artifactId>
          <version>%s</version><classifier>%s</classifier></dependency>
          """
              .formatted((Object[]) (artifact + ":").split(":", -1)));
    }
    return """
        <project><modelVersion>4.0.0</modelVersion>
        <groupId>dev.inlay</groupId><artifactId>guest</artifactId><version>0</version>
        <dependencies>%s</dependencies></project>
        """
        .formatted(dependencies);
  }
}
