package dev.inlay.runtime.heap;

import static dev.inlay.runtime.heap.TestMachine.REFERENT;
import static dev.inlay.runtime.heap.TestMachine.tag;
import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;

import dev.inlay.runtime.memory.Memory;
import java.util.List;
import java.util.Set;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** References, weak roots and owners, in nursery collections and in full ones. */
final class ReachabilityTest {
  private final TestMachine machine = new TestMachine(16 << 20, 0);
  private final int link = machine.instanceClass(1, 0);

  @AfterEach
  void close() {
    machine.heap.check(machine.buffer);
    machine.close();
  }

  @ParameterizedTest
  @ValueSource(booleans = {false, true})
  void weakReferencesFollowLiveObjectsAndDropDeadOnes(boolean full) {
    machine.setRoot(0, machine.newInstance(link, 100));
    refer(1, Strength.WEAK, machine.root(0));
    machine.setWeakRoot(0, machine.root(0));
    machine.setWeakRoot(1, machine.newInstance(link, 101));
    refer(2, Strength.WEAK, machine.weakRoot(1));
    refer(3, Strength.WEAK, machine.newArray(machine.bytes, 1 << 20, 102));
    collect(full);
    assertEquals(machine.root(0), referent(1));
    assertEquals(machine.root(0), machine.weakRoot(0));
    assertEquals(List.of(0L, 0L, 0L), List.of(referent(2), referent(3), machine.weakRoot(1)));
    assertEquals(Set.of(2, 3), Set.copyOf(machine.enqueuedTags));
  }

  @ParameterizedTest
  @ValueSource(booleans = {false, true})
  void finalizationComesAfterWeakAndBeforePhantomReferences(boolean full) {
    long object = machine.newInstance(link, 100);
    long inner = machine.newInstance(link, 101);
    machine.store(object + 16, inner);
    refer(1, Strength.WEAK, object);
    refer(2, Strength.FINAL, object);
    refer(3, Strength.FINAL, inner);
    refer(4, Strength.PHANTOM, inner);
    collect(full);
    collect(full);
    assertEquals(List.of(1, 2, 3), machine.enqueuedTags.stream().sorted().toList());
    assertEquals(0, referent(1));
    assertEquals(101, tag(Memory.getLong(referent(2) + 16)));
    assertEquals(referent(3), referent(4));

    machine.enqueuedTags.clear();
    machine.setRoot(2, 0);
    machine.setRoot(3, 0);
    collect(true);
    assertEquals(List.of(4), machine.enqueuedTags);
    assertEquals(0, referent(4));
  }

  @Test
  void softReferencesLastUntilRoomRunsOut() {
    refer(1, Strength.SOFT, machine.newArray(machine.bytes, 10 << 20, 100));
    collect(false);
    collect(true);
    assertEquals(100, tag(referent(1)));
    assertEquals(101, tag(machine.newArray(machine.bytes, 10 << 20, 101)));
    assertEquals(0, referent(1));
    assertEquals(List.of(1), machine.enqueuedTags);
  }

  @Test
  void ownersLiveThroughHoldersInstancesAndOtherOwners() {
    int[] classes = new int[5];
    for (int owner = 1; owner <= 4; owner++) {
      classes[owner] = machine.ownedClass(owner);
      Memory.putLong(machine.owners.get(owner), machine.newInstance(link, owner));
    }
    machine.setRoot(0, machine.ownerHolder(3));
    Memory.putLong(machine.owners.get(3) + 8, machine.newInstance(classes[2], 100));
    Memory.putLong(machine.owners.get(2) + 8, machine.ownerHolder(1));
    Memory.putLong(machine.owners.get(4) + 8, machine.newInstance(classes[4], 101));
    collect(false);
    assertEquals(4, machine.owners.size());
    collect(true);
    assertEquals(Set.of(1, 2, 3), machine.owners.keySet());
    assertEquals(1, tag(machine.ownerHolder(1)));
    machine.setRoot(0, 0);
    collect(true);
    assertEquals(Set.of(), machine.owners.keySet());
  }

  private void refer(int root, Strength strength, long referent) {
    machine.setRoot(root, machine.newInstance(machine.referenceClass(strength), root));
    machine.store(machine.root(root) + REFERENT, referent);
  }

  private long referent(int root) {
    return Memory.getLong(machine.root(root) + REFERENT);
  }

  private void collect(boolean full) {
    if (full) {
      machine.heap.collect(machine.buffer);
    } else {
      machine.fillNursery();
      assertFalse(machine.events.get(machine.events.size() - 1).full());
    }
  }
}
