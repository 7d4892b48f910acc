package dev.inlay.benchmarks.workloads.basic;

import dev.inlay.benchmarks.guest.Workload;
import org.jspecify.annotations.Nullable;

/** Builds, walks and drops binary trees. */
public final class Allocation implements Workload {
  private record Tree(@Nullable Tree left, @Nullable Tree right) {
    static Tree ofDepth(int depth) {
      return depth == 0 ? new Tree(null, null) : new Tree(ofDepth(depth - 1), ofDepth(depth - 1));
    }

    int size() {
      return left == null || right == null ? 1 : 1 + left.size() + right.size();
    }
  }

  @Override
  public long run() {
    Tree longLived = Tree.ofDepth(13);
    long nodes = 0;
    for (int depth = 4; depth <= 12; depth += 4) {
      for (int i = 0; i < 1 << (14 - depth); i++) {
        nodes += Tree.ofDepth(depth).size();
      }
    }
    return nodes + longLived.size();
  }
}
