package dev.inlay.benchmarks.workloads.holdout;

import dev.inlay.benchmarks.guest.Checksum;
import dev.inlay.benchmarks.guest.Workload;
import dev.inlay.benchmarks.workloads.Inputs;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** Inserts into an immutable treap, copying the path each time. */
public final class PersistentTree implements Workload {
  private record Node<K extends Comparable<K>>(
      K key, int rank, @Nullable Node<K> left, @Nullable Node<K> right) {
    Node<K> withChildren(@Nullable Node<K> newLeft, @Nullable Node<K> newRight) {
      return new Node<>(key, rank, newLeft, newRight);
    }
  }

  private final List<String> keys = Inputs.words(4500);

  @Override
  public long run() {
    Node<String> root = null;
    for (String key : keys) {
      root = insert(root, key);
    }
    return digest(root);
  }

  private static <K extends Comparable<K>> Node<K> insert(@Nullable Node<K> node, K key) {
    if (node == null) {
      return new Node<>(key, key.hashCode() * 0x9E3779B9, null, null);
    }
    int order = key.compareTo(node.key());
    if (order == 0) {
      return node;
    }
    if (order < 0) {
      Node<K> left = insert(node.left(), key);
      return left.rank() > node.rank()
          ? left.withChildren(left.left(), node.withChildren(left.right(), node.right()))
          : node.withChildren(left, node.right());
    }
    Node<K> right = insert(node.right(), key);
    return right.rank() > node.rank()
        ? right.withChildren(node.withChildren(node.left(), right.left()), right.right())
        : node.withChildren(node.left(), right);
  }

  private static long digest(@Nullable Node<?> node) {
    return node == null ? 1 : Checksum.mix(digest(node.left()) + node.rank(), digest(node.right()));
  }
}
