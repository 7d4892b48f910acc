package dev.inlay.benchmarks.workloads.objects;

import dev.inlay.benchmarks.guest.Checksum;
import dev.inlay.benchmarks.guest.Workload;
import java.util.Random;

/** Evaluates an expression tree whose call sites each see six classes. */
public final class Megamorphic implements Workload {
  private interface Node {
    int evaluate(int[] variables);
  }

  private record Constant(int value) implements Node {
    @Override
    public int evaluate(int[] variables) {
      return value;
    }
  }

  private record Variable(int index) implements Node {
    @Override
    public int evaluate(int[] variables) {
      return variables[index];
    }
  }

  private record Sum(Node left, Node right) implements Node {
    @Override
    public int evaluate(int[] variables) {
      return left.evaluate(variables) + right.evaluate(variables);
    }
  }

  private record Product(Node left, Node right) implements Node {
    @Override
    public int evaluate(int[] variables) {
      return left.evaluate(variables) * right.evaluate(variables);
    }
  }

  private record Negation(Node operand) implements Node {
    @Override
    public int evaluate(int[] variables) {
      return -operand.evaluate(variables);
    }
  }

  private record Choice(Node test, Node even, Node odd) implements Node {
    @Override
    public int evaluate(int[] variables) {
      return (test.evaluate(variables) % 2 == 0 ? even : odd).evaluate(variables);
    }
  }

  private final Node root = grow(new Random(5), 11);

  @Override
  public long run() {
    long checksum = 0;
    for (int i = 0; i < 150; i++) {
      checksum = Checksum.mix(checksum, root.evaluate(new int[] {i, i * 7, 3 - i}));
    }
    return checksum;
  }

  private static Node grow(Random random, int depth) {
    if (depth <= 0) {
      return random.nextBoolean()
          ? new Constant(random.nextInt(99))
          : new Variable(random.nextInt(3));
    }
    Node first = grow(random, depth - 1);
    return switch (random.nextInt(7)) {
      case 0 -> new Negation(first);
      case 1 -> new Choice(first, grow(random, depth - 2), grow(random, depth - 1));
      case 2, 3 -> new Product(first, grow(random, depth - 2));
      default -> new Sum(first, grow(random, depth - 1));
    };
  }
}
