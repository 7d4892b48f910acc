package dev.inlay.runtime.jdk;

import java.io.IOException;
import java.io.InputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Properties;

/** An installed JDK of a supported release. */
public final class Jdk {
  public final Path home;
  public final Release release;

  /** The value of {@code java.version}. */
  public final String version;

  /** The value of {@code java.version.date}. */
  public final String date;

  /** The value of {@code java.runtime.version}. */
  public final String build;

  private Jdk(Path home, String version, String date, String build) {
    this.home = home;
    this.release = releaseOf(home, version);
    this.version = version;
    this.date = date;
    this.build = build;
  }

  /**
   * The JDK in a folder.
   *
   * @throws UnsupportedJdkException if there is none, or it is of another release
   */
  public static Jdk at(Path home) {
    if (home.equals(hostHome())) {
      return new Jdk(
          home,
          System.getProperty("java.version"),
          System.getProperty("java.version.date"),
          System.getProperty("java.runtime.version"));
    }
    Properties facts = new Properties();
    Path real;
    try (InputStream in = Files.newInputStream(home.resolve("release"))) {
      facts.load(in);
      real = home.toRealPath();
    } catch (IOException | IllegalArgumentException e) {
      throw notJdk(home, "release");
    }
    String version = fact(facts, "JAVA_VERSION", "of an unknown version");
    Jdk jdk =
        new Jdk(
            real,
            version,
            fact(facts, "JAVA_VERSION_DATE", ""),
            fact(facts, "JAVA_RUNTIME_VERSION", version));
    for (String file : List.of("lib/modules", "lib/jrt-fs.jar")) {
      if (!Files.isReadable(real.resolve(file))) {
        throw notJdk(home, file);
      }
    }
    return jdk;
  }

  /** Whether Inlay itself runs on this JDK. */
  public boolean isHost() {
    return home.equals(hostHome());
  }

  private static Path hostHome() {
    return Path.of(System.getProperty("java.home"));
  }

  private static Release releaseOf(Path home, String version) {
    for (Release release : Release.values()) {
      if ((version.replace('-', '.') + ".").startsWith(release.feature + ".")) {
        return release;
      }
    }
    throw new UnsupportedJdkException(home + " is JDK " + version);
  }

  private static String fact(Properties facts, String key, String otherwise) {
    return facts.getProperty(key, otherwise).replace("\"", "").strip();
  }

  private static UnsupportedJdkException notJdk(Path home, String file) {
    return new UnsupportedJdkException(
        home + " is not a JDK: its file " + file + " cannot be read");
  }
}
