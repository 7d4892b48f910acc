package dev.inlay.launcher.harness;

import static org.junit.jupiter.api.Assertions.assertTrue;

import dev.inlay.launcher.Guest;
import dev.inlay.launcher.GuestStoppedException;
import dev.inlay.launcher.Tier;
import dev.inlay.launcher.embedded.Samples;
import java.util.concurrent.Semaphore;
import java.util.concurrent.TimeUnit;
import org.junit.jupiter.api.extension.AfterAllCallback;
import org.junit.jupiter.api.extension.AfterEachCallback;
import org.junit.jupiter.api.extension.BeforeAllCallback;
import org.junit.jupiter.api.extension.ExtensionContext;

/** A guest that is called again and again beside a test, and must never be disturbed. */
public final class Neighbour implements BeforeAllCallback, AfterEachCallback, AfterAllCallback {
  private final Semaphore rounds = new Semaphore(0);
  private Guest guest;

  @Override
  public void beforeAll(ExtensionContext context) {
    guest = Guests.builder(Tier.MIXED).open();
    Thread caller = new Thread(this::keepCalling);
    caller.setDaemon(true);
    caller.start();
  }

  @Override
  public void afterEach(ExtensionContext context) throws InterruptedException {
    rounds.drainPermits();
    assertTrue(rounds.tryAcquire(2, 20, TimeUnit.SECONDS), "the neighbour has stopped");
  }

  @Override
  public void afterAll(ExtensionContext context) {
    guest.close();
  }

  private void keepCalling() {
    try {
      for (int round = 1; guest.call(Samples.class.getName(), "next").equals(round); round++) {
        guest.call("java.lang.Thread", "sleep", 2);
        rounds.release();
      }
    } catch (GuestStoppedException expected) {
      // The tests are over, or the next check will fail.
    }
  }
}
