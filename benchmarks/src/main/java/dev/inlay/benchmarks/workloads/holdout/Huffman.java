package dev.inlay.benchmarks.workloads.holdout;

import dev.inlay.benchmarks.guest.Checksum;
import dev.inlay.benchmarks.guest.Workload;
import dev.inlay.benchmarks.workloads.Inputs;
import java.util.BitSet;
import java.util.Comparator;
import java.util.PriorityQueue;
import java.util.Queue;

/** Builds a prefix code, then encodes and decodes a text bit by bit. */
public final class Huffman implements Workload {
  private sealed interface Node {
    int weight();
  }

  private record Leaf(int weight, char symbol) implements Node {}

  private record Fork(int weight, Node zero, Node one) implements Node {}

  private final String text = String.join(" ", Inputs.words(2500));

  @Override
  public long run() {
    Node root = buildTree();
    String[] codes = new String[128];
    assign(root, "", codes);
    BitSet bits = new BitSet();
    int length = 0;
    for (int i = 0; i < text.length(); i++) {
      String code = codes[text.charAt(i)];
      for (int j = 0; j < code.length(); j++) {
        bits.set(length++, code.charAt(j) == '1');
      }
    }
    StringBuilder decoded = new StringBuilder();
    for (int at = 0; at < length; ) {
      Node node = root;
      while (node instanceof Fork fork) {
        node = bits.get(at++) ? fork.one() : fork.zero();
      }
      decoded.append(((Leaf) node).symbol());
    }
    return Checksum.mix(length, decoded.toString().hashCode());
  }

  private Node buildTree() {
    int[] counts = new int[128];
    text.chars().forEach(symbol -> counts[symbol]++);
    Queue<Node> queue = new PriorityQueue<>(Comparator.comparingInt(Node::weight));
    for (char symbol = 0; symbol < counts.length; symbol++) {
      if (counts[symbol] > 0) {
        queue.add(new Leaf(counts[symbol], symbol));
      }
    }
    while (queue.size() > 1) {
      Node zero = queue.remove();
      Node one = queue.remove();
      queue.add(new Fork(zero.weight() + one.weight(), zero, one));
    }
    return queue.remove();
  }

  private static void assign(Node node, String prefix, String[] codes) {
    if (node instanceof Fork fork) {
      assign(fork.zero(), prefix + "0", codes);
      assign(fork.one(), prefix + "1", codes);
    } else {
      codes[((Leaf) node).symbol()] = prefix;
    }
  }
}
