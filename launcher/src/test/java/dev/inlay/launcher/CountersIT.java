package dev.inlay.launcher;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertTrue;

import dev.inlay.launcher.commandline.CommandLine;
import dev.inlay.launcher.harness.GuestCase;
import dev.inlay.runtime.Counters;
import dev.inlay.runtime.Vm;
import dev.inlay.runtime.boot.Machine;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.Test;

/** The machine's own counters show that the changes of tier really happen. */
class CountersIT {
  private static final GuestCase PROGRAM = new GuestCase("TierChanges");

  private static Counters run(String mode) throws Exception {
    String classes = PROGRAM.classes().toString();
    List<String> words =
        List.of(mode, "-Xbatch", "-Xrs", "-Xmx16m", "-cp", classes, PROGRAM.name());
    CommandLine line = CommandLine.parse(words, Map.of());
    Vm vm = Machines.create(line.options());
    assertEquals(PROGRAM.onHotSpot().exitCode(), Machine.run(vm, line.launch()));
    return vm.counters;
  }

  @Test
  void aHotLoopIsCompiledEnteredCollectedUnderAndLeft() throws Exception {
    Counters counters = run("-Xmixed");
    assertTrue(counters.compilations.get() > 0);
    assertTrue(counters.onStackReplacements.get() > 0);
    assertTrue(counters.compiledFramesScanned.get() > 0);
    assertTrue(counters.deoptimizations.get() > 0);
    assertEquals(0, counters.failedCompilations.get());
  }

  @Test
  void theInterpreterAloneCompilesNothing() throws Exception {
    Counters counters = run("-Xint");
    assertEquals(0, counters.compilations.get());
    assertEquals(0, counters.compiledFramesScanned.get());
  }
}
