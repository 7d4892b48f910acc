package dev.inlay.runtime.heap;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertNotEquals;
import static org.junit.jupiter.api.Assertions.assertTrue;

import dev.inlay.runtime.memory.Memory;
import java.util.ArrayDeque;
import java.util.Arrays;
import java.util.Deque;
import java.util.HashMap;
import java.util.Map;
import java.util.Random;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** Changes a graph in the heap and a model of it in step, and compares them after collections. */
final class RandomGraphTest {
  private static final int MONITOR_BITS = ~ObjectLayout.AGE_MASK;

  /** An object: where its edges start, and the range that holds a pattern of bytes. */
  private record Node(int tag, int firstEdge, Node[] edges, int dataStart, int dataEnd) {}

  private record Position(Node node, long object) {}

  private final Node[] roots = new Node[TestMachine.ROOTS];
  private final Map<Integer, Long> pinned = new HashMap<>();
  private final int[][] shapes = {
    {0, 0}, {1, 0}, {2, 0}, {2, 8}, {3, 24}, {6, 8}, {62, 0}, {70, 8}
  };
  private final int[] classes = new int[shapes.length];
  private TestMachine machine;
  private Random random;
  private int nextTag = 1;

  @ParameterizedTest(name = "seed {0}, {1} MB, stress {2}")
  @CsvSource({"1,4,0", "3,8,0", "4,16,0", "5,64,0", "6,8,97", "7,64,211", "8,6000,0"})
  void collectionsKeepTheGraph(long seed, long megabytes, int stressInterval) {
    random = new Random(seed);
    try (TestMachine created = new TestMachine(megabytes << 20, stressInterval)) {
      machine = created;
      Arrays.setAll(classes, i -> machine.instanceClass(shapes[i][0], shapes[i][1]));
      int compared = 0;
      for (int step = 0; step < (stressInterval == 0 ? 60_000 : 8_000); step++) {
        mutate();
        if (machine.events.size() > compared) {
          compare();
          compared = machine.events.size();
        }
      }
      assertTrue(machine.heap.statistics().nurseryCollections() > 2);
      assertTrue(machine.heap.statistics().fullCollections() > 0);
    }
  }

  private void mutate() {
    int choice = random.nextInt(10_000);
    if (choice == 0) {
      machine.heap.collect(machine.buffer);
    } else if (choice < 4) {
      machine.heap.check(machine.buffer);
    } else {
      Position value = choice < 6_000 ? create() : choice < 9_750 ? wander() : null;
      Position holder = wander();
      Node node = value == null ? null : value.node;
      long object = value == null ? 0 : value.object;
      if (holder == null || holder.node.edges.length == 0 || random.nextInt(400) == 0) {
        if (holder == null || random.nextInt(100) == 0) {
          int index = random.nextInt(roots.length);
          roots[index] = node;
          machine.setRoot(index, object);
        }
      } else {
        int edge = random.nextInt(holder.node.edges.length);
        holder.node.edges[edge] = node;
        machine.store(holder.object + holder.node.firstEdge + 8L * edge, object);
      }
    }
  }

  /** Follows a few edges from a root. */
  private Position wander() {
    int index = random.nextInt(roots.length);
    Position at = roots[index] == null ? null : new Position(roots[index], machine.root(index));
    while (at != null && at.node.edges.length > 0 && random.nextInt(5) > 0) {
      Position next = follow(at, random.nextInt(at.node.edges.length));
      if (next.node == null) {
        break;
      }
      at = next;
    }
    return at;
  }

  private Position create() {
    int tag = nextTag++;
    int choice = random.nextInt(1000);
    int length = random.nextInt(random.nextInt(100) == 0 ? 700_000 : 300);
    Node node;
    long object;
    if (choice < 100) {
      object = machine.newArray(machine.bytes, length, tag);
      node = new Node(tag, 16, new Node[0], 16, 16 + length);
    } else if (choice < 200) {
      object = machine.newArray(machine.objects, length / 8, tag);
      node = new Node(tag, 16, new Node[length / 8], 0, 0);
    } else if (choice < 220) {
      int statics = random.nextInt(100);
      object = machine.newMirror(statics, tag);
      node = new Node(tag, 32, new Node[statics], 32 + 8 * statics, 36 + 8 * statics);
      pinned.put(tag, object);
    } else {
      int[] shape = shapes[choice % shapes.length];
      object = machine.newInstance(classes[choice % shapes.length], tag);
      int data = 16 + 8 * shape[0];
      node = new Node(tag, 16, new Node[shape[0]], data, data + shape[1]);
    }
    if (object == 0) {
      return null;
    }
    Memory.putInt(object + ObjectLayout.STATUS_OFFSET, tag * 31 & MONITOR_BITS);
    for (int i = node.dataStart; i < node.dataEnd; i += stride(node)) {
      assertEquals(0, Memory.getByte(object + i));
      Memory.putByte(object + i, (byte) (tag + i));
    }
    return new Position(node, object);
  }

  private void compare() {
    Map<Integer, Long> seen = new HashMap<>();
    Deque<Position> pending = new ArrayDeque<>();
    for (int i = 0; i < roots.length; i++) {
      pending.add(new Position(roots[i], machine.root(i)));
    }
    while (!pending.isEmpty()) {
      Position at = pending.pop();
      if (at.node == null) {
        assertEquals(0, at.object);
        continue;
      }
      assertNotEquals(0, at.object);
      Long earlier = seen.putIfAbsent(at.node.tag, at.object);
      if (earlier != null) {
        assertEquals(earlier, at.object, "one object has two addresses");
        continue;
      }
      compareContents(at.node, at.object);
      for (int i = 0; i < at.node.edges.length; i++) {
        Position next = follow(at, i);
        if (next.node != null || next.object != 0) {
          pending.push(next);
        }
      }
    }
  }

  private void compareContents(Node node, long object) {
    assertEquals(node.tag, TestMachine.tag(object));
    assertEquals(pinned.getOrDefault(node.tag, object), object, "a pinned object moved");
    int status = Memory.getInt(object + ObjectLayout.STATUS_OFFSET);
    assertEquals(node.tag * 31 & MONITOR_BITS, status & MONITOR_BITS);
    for (int i = node.dataStart; i < node.dataEnd; i += stride(node)) {
      assertEquals((byte) (node.tag + i), Memory.getByte(object + i));
    }
  }

  private static Position follow(Position at, int edge) {
    long slot = at.object + at.node.firstEdge + 8L * edge;
    return new Position(at.node.edges[edge], Memory.getLong(slot));
  }

  private static int stride(Node node) {
    return 1 + (node.dataEnd - node.dataStart) / 64;
  }
}
