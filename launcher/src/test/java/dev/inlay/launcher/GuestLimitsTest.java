package dev.inlay.launcher;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertThrows;
import static org.junit.jupiter.api.Assertions.assertTrue;

import dev.inlay.launcher.GuestStoppedException.Reason;
import dev.inlay.launcher.embedded.Hogs;
import dev.inlay.launcher.embedded.Samples;
import dev.inlay.launcher.harness.Guests;
import dev.inlay.launcher.harness.Neighbour;
import dev.inlay.runtime.thread.VmThread;
import java.io.InputStream;
import java.time.Duration;
import java.util.Arrays;
import java.util.List;
import java.util.concurrent.BlockingQueue;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.ExecutionException;
import java.util.concurrent.LinkedBlockingQueue;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.Timeout;
import org.junit.jupiter.api.extension.RegisterExtension;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.EnumSource;
import org.junit.jupiter.params.provider.ValueSource;

/** Each limit holds in either tier, and a guest neither catches nor outlasts a stop. */
@Timeout(120)
class GuestLimitsTest {
  @RegisterExtension static final Neighbour NEIGHBOUR = new Neighbour();

  private static final String HOGS = Hogs.class.getName();
  private static final String SAMPLES = Samples.class.getName();
  private static final List<Tier> TIERS = List.of(Tier.INTERPRETER, Tier.MIXED);

  /** The places that the guest has reported. */
  private final BlockingQueue<Object> reached = new LinkedBlockingQueue<>();

  @ParameterizedTest
  @EnumSource(names = {"INTERPRETER", "COMPILER"})
  void eachResourceRunsOutAtItsLimit(Tier tier) {
    GuestBuilder builder =
        Guests.builder(tier)
            .maxHeap(16 << 20)
            .maxDirectMemory(4 << 20)
            .maxMetadata(1 << 20)
            .maxThreads(10)
            .maxDescriptors(30)
            .maxStack(256 << 10);
    try (Guest guest = builder.open()) {
      int depth = (int) guest.call(HOGS, "depth");
      assertTrue(depth > 1000 && depth < (256 << 10) / 16, "depth " + depth);
      assertTakes(guest, "heap", 8, 15, "OutOfMemoryError: Java heap space");
      assertTakes(guest, "direct", 3, 4, "OutOfMemoryError: Cannot reserve");
      assertTakes(guest, "zlib", 12, 15, "OutOfMemoryError: Cannot reserve");
      assertTakes(guest, "metadata", 20, 200, "OutOfMemoryError: Metaspace");
      assertTakes(guest, "threads", 5, 6, "OutOfMemoryError: unable to create native thread");
      assertTakes(guest, "descriptors", 5, 15, "Too many open files");
    }
  }

  @ParameterizedTest
  @ValueSource(
      strings = {
        "loop",
        "allocation",
        "sleep",
        "read",
        "pipe",
        "select",
        "monitor",
        "initializer",
        "power"
      })
  void cancellingEndsAGuestWhateverItDoes(String how) throws Exception {
    for (Tier tier : TIERS) {
      CompletableFuture<Integer> input = new CompletableFuture<>();
      Guest guest = hanging(tier).in(deafTo(input)).open();
      try (guest) {
        CompletableFuture<Object> call =
            CompletableFuture.supplyAsync(
                () -> guest.call(HOGS, "hang", how), task -> new Thread(task).start());
        assertEquals("start", reached.take());
        // Any moment must do, but this one is most likely inside the wait.
        Thread.sleep(100);
        guest.cancel();
        assertEquals(
            Reason.CANCELLED,
            ((GuestStoppedException) assertThrows(ExecutionException.class, call::get).getCause())
                .reason());
      }
      assertGone(guest);
      input.complete(-1);
    }
  }

  @ParameterizedTest
  @ValueSource(strings = {"loop", "sleep"})
  void theTimeLimitEndsAGuest(String how) throws InterruptedException {
    for (Tier tier : TIERS) {
      Guest guest = hanging(tier).maxTime(Duration.ofMillis(300)).open();
      try (guest) {
        assertStops(Reason.TIME_LIMIT, guest, HOGS, "hang", how);
      }
      reached.remove("start");
      assertGone(guest);
    }
  }

  @Test
  void theInstructionLimitIsExactInBothTiers() throws InterruptedException {
    long count;
    try (Guest guest = Guests.builder(Tier.INTERPRETER).countInstructions().open()) {
      guest.call(SAMPLES, "sum", 100_000);
      count = guest.instructions();
      guest.call(SAMPLES, "sum", 100_001);
      // Ten bytecodes a pass, nine around the loop.
      assertEquals(10 * 100_001 + 9, guest.instructions() - count);
    }
    for (Tier tier : TIERS) {
      try (Guest enough = Guests.builder(tier).maxInstructions(count).open();
          Guest oneShort = Guests.builder(tier).maxInstructions(count - 1).open()) {
        assertEquals(Samples.sum(100_000), enough.call(SAMPLES, "sum", 100_000));
        assertStops(Reason.INSTRUCTION_LIMIT, oneShort, SAMPLES, "sum", 100_000);
      }
      Guest endless = hanging(tier).maxInstructions(5_000_000).open();
      try (endless) {
        assertStops(Reason.INSTRUCTION_LIMIT, endless, HOGS, "hang", "loop");
      }
      assertEquals("start", reached.take());
      assertGone(endless);
    }
  }

  @Test
  void exitEndsOnlyThatGuest() {
    for (Tier tier : TIERS) {
      try (Guest guest = Guests.builder(tier).open()) {
        assertEquals(
            3, assertStops(Reason.EXIT, guest, "java.lang.System", "exit", 3).exitStatus());
      }
    }
  }

  @Test
  void interruptingTheCallerCancelsTheGuest() {
    Thread caller = Thread.currentThread();
    HostFunction interrupt =
        given -> {
          caller.interrupt();
          return null;
        };
    try (Guest guest = Guests.builder(Tier.MIXED).function(HOGS, "reached", interrupt).open()) {
      assertStops(Reason.CANCELLED, guest, HOGS, "hang", "sleep");
    }
    assertTrue(Thread.interrupted());
  }

  private GuestBuilder hanging(Tier tier) {
    return Guests.builder(tier).function(HOGS, "reached", reached::addAll);
  }

  /** A stream whose read ignores interrupts, as that of {@code System.in} does. */
  private static InputStream deafTo(CompletableFuture<Integer> input) {
    return new InputStream() {
      @Override
      public int read() {
        return input.join();
      }
    };
  }

  /** No thread is left, and no handler or hook ran. */
  private void assertGone(Guest closed) throws InterruptedException {
    for (VmThread thread : closed.vm.safepoints.threads()) {

      thread.parker.host().join(10_000);
    }
    assertEquals(List.of(), closed.vm.safepoints.threads());
    assertEquals(List.of(), List.copyOf(reached));
  }

  private static GuestStoppedException assertStops(
      Reason reason, Guest guest, String className, String method, Object argument) {
    GuestStoppedException stop =
        assertThrows(GuestStoppedException.class, () -> guest.call(className, method, argument));
    assertEquals(reason, stop.reason(), stop.getMessage());
    return stop;
  }

  private static void assertTakes(Guest guest, String what, int least, int most, String error) {
    Object[] outcome = (Object[]) guest.call(HOGS, "take", what);
    String text = what + ": " + Arrays.toString(outcome);
    assertTrue((int) outcome[0] >= least && (int) outcome[0] <= most && text.contains(error), text);
  }
}
