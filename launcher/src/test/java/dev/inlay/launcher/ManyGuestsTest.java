package dev.inlay.launcher;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;
import static org.junit.jupiter.api.Assertions.assertThrows;

import dev.inlay.launcher.GuestStoppedException.Reason;
import dev.inlay.launcher.embedded.Hogs;
import dev.inlay.launcher.embedded.Samples;
import dev.inlay.launcher.harness.Guests;
import java.io.File;
import java.io.IOException;
import java.lang.ref.WeakReference;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.util.List;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.TimeUnit;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.Timeout;
import org.junit.jupiter.api.io.TempDir;

/** Guests keep apart while they are open, and leave nothing when they are closed. */
@Timeout(120)
class ManyGuestsTest {
  private static final String SAMPLES = Samples.class.getName();
  private static final String HOGS = Hogs.class.getName();

  @Test
  void aHundredGuestsHaveTheirOwnStatics() {
    GuestBuilder builder = Guests.builder(Tier.INTERPRETER);
    List<Guest> guests = IntStream.range(0, 100).parallel().mapToObj(i -> builder.open()).toList();
    try {
      for (int i = 0; i < guests.size(); i++) {
        for (int calls = 0; calls < i; calls++) {
          guests.get(i).call(SAMPLES, "next");
        }
      }
      for (int i = 0; i < guests.size(); i++) {
        assertEquals(i + 1, guests.get(i).call(SAMPLES, "next"));
      }
    } finally {
      guests.forEach(Guest::close);
    }
  }

  @Test
  void closingGivesBackThreadsDescriptorsMappingsAndTheMachine(@TempDir Path folder)
      throws Exception {
    Path file = Files.writeString(folder.resolve("mapped"), "text");
    Guest guest = Guests.builder(Tier.MIXED).allowRead(file).maxTime(Duration.ofDays(1)).open();
    guest.call(HOGS, "litter", file.toString());
    guest.call(SAMPLES, "sum", 100_000);
    assertEquals(2, usesOf(file));
    WeakReference<Object> machine = new WeakReference<>(guest.vm);
    guest.close();
    guest = null;
    // A thread that was left would hold its machine.
    while (!machine.refersTo(null)) {
      System.gc();
      Thread.sleep(10);
    }
    assertEquals(0, usesOf(file));
  }

  @Test
  void closingEndsTheGuestsProcesses() throws Exception {
    ProcessHandle child;
    try (Guest guest = Guests.builder(Tier.MIXED).allowProcesses().open()) {
      child = ProcessHandle.of((long) guest.call(HOGS, "startChild")).orElseThrow();
    }
    assertFalse(child.onExit().get(20, TimeUnit.SECONDS).isAlive());
  }

  @Test
  void aThreadStuckInTheHostDoesNotHoldUpClosing() throws Exception {
    CompletableFuture<Thread> entered = new CompletableFuture<>();
    CompletableFuture<Object> exit = new CompletableFuture<>();
    HostFunction stuck = given -> entered.complete(Thread.currentThread()) ? exit.join() : null;
    Guest guest = Guests.builder(Tier.MIXED).function(SAMPLES, "twice", stuck).open();
    CompletableFuture<Void> closing = entered.thenRunAsync(guest::close);
    assertEquals(
        Reason.CLOSED,
        assertThrows(GuestStoppedException.class, () -> guest.call(SAMPLES, "twice", 1)).reason());
    closing.get();
    exit.complete(2L);
    entered.get().join();
    assertEquals(List.of(), guest.vm.safepoints.threads());
  }

  /** How many descriptors and mappings of this process lead to a file. */
  private static long usesOf(Path file) throws IOException {
    long uses =
        Files.readAllLines(Path.of("/proc/self/maps")).stream()
            .filter(line -> line.endsWith(file.toString()))
            .count();
    for (File descriptor : new File("/proc/self/fd").listFiles()) {
      uses += descriptor.getCanonicalFile().equals(file.toFile()) ? 1 : 0;
    }
    return uses;
  }
}
