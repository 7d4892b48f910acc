package dev.inlay.launcher;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertTrue;

import dev.inlay.launcher.harness.GuestCase;
import dev.inlay.runtime.Counters;
import org.junit.jupiter.api.Test;

/** The machine's own counters show that the changes of tier really happen. */
class CountersIT {
  private static final GuestCase PROGRAM = new GuestCase("TierChanges");

  private static Counters run(String mode) throws Exception {
    GuestBuilder builder =
        new Inlay().guest().classPath(PROGRAM.classes()).options(mode, "-Xbatch", "-Xmx16m");
    try (Guest guest = builder.open()) {
      assertEquals(PROGRAM.onHotSpot().exitCode(), guest.runMain(PROGRAM.name()));
      return guest.vm.counters;
    }
  }

  @Test
  void aHotLoopIsCompiledEnteredCollectedUnderAndLeft() throws Exception {
    Counters counters = run("-Xmixed");
    assertTrue(counters.compilations.get() > 0);
    assertTrue(counters.onStackReplacements > 0);
    assertTrue(counters.compiledFramesScanned.get() > 0);
    assertTrue(counters.deoptimizations > 0);
    assertEquals(0, counters.failedCompilations.get());
  }

  @Test
  void theInterpreterAloneCompilesNothing() throws Exception {
    Counters counters = run("-Xint");
    assertEquals(0, counters.compilations.get());
    assertEquals(0, counters.compiledFramesScanned.get());
  }
}
