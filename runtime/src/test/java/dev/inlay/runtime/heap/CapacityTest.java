package dev.inlay.runtime.heap;

import static dev.inlay.runtime.heap.TestMachine.tag;
import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertNotEquals;
import static org.junit.jupiter.api.Assertions.assertThrows;
import static org.junit.jupiter.api.Assertions.assertTrue;

import dev.inlay.runtime.memory.Memory;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** How much fits, what moves, and what the checker catches. */
final class CapacityTest {
  private static final long MAXIMUM = 32 << 20;

  /** The chain is also far deeper than any recursion could follow. */
  @ParameterizedTest
  @ValueSource(ints = {1, 500, 20_000, 100_000})
  void liveDataFillsNearlyAllAndTheHeapRecovers(int length) {
    try (TestMachine machine = new TestMachine(MAXIMUM, 0)) {
      for (int round = 0; round < 2; round++) {
        long live = 0;
        long link = machine.newArray(machine.objects, length, 1);
        while (link != 0) {
          machine.store(TestMachine.element(link, 0), machine.root(0));
          machine.setRoot(0, link);
          live += ObjectLayout.arraySize(length, 3);
          link = machine.newArray(machine.objects, length, 1);
        }
        assertTrue(live > MAXIMUM * 0.94 && live <= MAXIMUM, live + " bytes fit");
        machine.setRoot(0, 0);
        assertNotEquals(0, machine.newArray(machine.bytes, 120_000, 1));
      }
      machine.heap.check(machine.buffer);
    }
  }

  @Test
  void largeArraysStayPutUntilTheirHolesAreNeeded() {
    try (TestMachine machine = new TestMachine(MAXIMUM, 0)) {
      for (int i = 0; i < 28; i++) {
        machine.setRoot(i, machine.newArray(machine.bytes, 1 << 20, i));
      }
      long last = machine.root(27);
      for (int i = 0; i < 28; i += 2) {
        machine.setRoot(i, 0);
      }
      machine.fillNursery();
      machine.heap.collect(machine.buffer);
      assertEquals(last, machine.root(27));
      assertNotEquals(0, machine.newArray(machine.bytes, 15 << 20, 0));
      for (int i = 1; i < 28; i += 2) {
        assertEquals(i, tag(machine.root(i)));
      }
    }
  }

  @Test
  void shortLivedLargeArraysNeedNoFullCollection() {
    try (TestMachine machine = new TestMachine(256 << 20, 0)) {
      for (int i = 0; i < 1000; i++) {
        machine.setRoot(0, machine.newArray(machine.bytes, 1 << 20, i));
      }
      assertEquals(0, machine.heap.statistics().fullCollections());
    }
  }

  @Test
  void stressMovesOldAndYoungObjectsAndPoisonsTheirPlaces() {
    try (TestMachine machine = new TestMachine(MAXIMUM, 1)) {
      machine.setRoot(0, machine.newArray(machine.bytes, 8, 7));
      int moves = 0;
      for (int i = 0; i < 64; i++) {
        long before = machine.root(0);
        machine.newArray(machine.bytes, 8, 0);
        assertEquals(7, tag(machine.root(0)));
        if (machine.root(0) != before) {
          assertNotEquals(7, tag(before));
          moves++;
        }
      }
      assertTrue(moves >= 8, moves + " moves");
    }
  }

  @Test
  void theCheckerFindsAMissingBarrier() {
    try (TestMachine machine = new TestMachine(MAXIMUM, 0)) {
      machine.setRoot(0, machine.newArray(machine.objects, 1000, 1));
      machine.heap.collect(machine.buffer);
      long young = machine.newArray(machine.bytes, 8, 2);
      Memory.putLong(TestMachine.element(machine.root(0), 0), young);
      assertThrows(IllegalStateException.class, () -> machine.heap.check(machine.buffer));
    }
  }
}
