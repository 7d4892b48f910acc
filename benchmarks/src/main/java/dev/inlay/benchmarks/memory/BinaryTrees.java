package dev.inlay.benchmarks.memory;

import org.jspecify.annotations.Nullable;

/** Seconds to build and walk many short-lived trees beside one that lasts. */
final class BinaryTrees extends Probe {
  private static final int DEPTH = 20;

  record Node(@Nullable Node left, @Nullable Node right) {
    static Node of(int depth) {
      return depth == 0 ? new Node(null, null) : new Node(of(depth - 1), of(depth - 1));
    }

    int count() {
      return left == null || right == null ? 1 : 1 + left.count() + right.count();
    }
  }

  @Override
  double measure() {
    long start = System.nanoTime();
    Node lasting = Node.of(DEPTH);
    for (int depth = 4; depth <= DEPTH; depth += 2) {
      for (int i = 0; i < 32 << (DEPTH - depth); i++) {
        checksum += Node.of(depth).count();
      }
    }
    checksum += lasting.count();
    return secondsSince(start);
  }
}
