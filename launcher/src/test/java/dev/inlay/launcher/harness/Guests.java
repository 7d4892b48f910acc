package dev.inlay.launcher.harness;

import dev.inlay.launcher.GuestBuilder;
import dev.inlay.launcher.Inlay;
import dev.inlay.launcher.Tier;
import java.net.URISyntaxException;
import java.nio.file.Path;

/** Opens guests whose class path is the tests' own classes. */
public final class Guests {
  private static final Inlay INLAY = new Inlay();

  private Guests() {}

  /** In the mixed tier, code is compiled early and at once, so that a short test runs it. */
  public static GuestBuilder builder(Tier tier) {
    try {
      Path classes =
          Path.of(Guests.class.getProtectionDomain().getCodeSource().getLocation().toURI());
      return INLAY
          .guest()
          .classPath(classes)
          .tier(tier)
          .options("-Xbatch", "-XX:CompileThreshold=2000");
    } catch (URISyntaxException e) {
      throw new IllegalStateException(e);
    }
  }
}
