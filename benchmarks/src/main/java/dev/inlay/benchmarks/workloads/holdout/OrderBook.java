package dev.inlay.benchmarks.workloads.holdout;

import dev.inlay.benchmarks.guest.Workload;
import java.util.ArrayDeque;
import java.util.Comparator;
import java.util.Deque;
import java.util.EnumMap;
import java.util.Map;
import java.util.Random;
import java.util.TreeMap;

/** Matches buyers with sellers at the best price, oldest first. */
public final class OrderBook implements Workload {
  private enum Side {
    BUY,
    SELL
  }

  private static final class Offer {
    private final long price;
    private int remaining;

    Offer(long price, int remaining) {
      this.price = price;
      this.remaining = remaining;
    }
  }

  @Override
  public long run() {
    Map<Side, TreeMap<Long, Deque<Offer>>> book = new EnumMap<>(Side.class);
    Random random = new Random(21);
    long traded = 0;
    for (int i = 0; i < 6000; i++) {
      Side side = random.nextBoolean() ? Side.BUY : Side.SELL;
      Offer offer = new Offer(1000 + random.nextInt(40), 1 + random.nextInt(90));
      traded += match(side, offer, levels(book, side == Side.BUY ? Side.SELL : Side.BUY));
      if (offer.remaining > 0) {
        levels(book, side).computeIfAbsent(offer.price, price -> new ArrayDeque<>()).add(offer);
      }
    }
    return traded;
  }

  private static TreeMap<Long, Deque<Offer>> levels(
      Map<Side, TreeMap<Long, Deque<Offer>>> book, Side side) {
    return book.computeIfAbsent(
        side, key -> key == Side.BUY ? new TreeMap<>(Comparator.reverseOrder()) : new TreeMap<>());
  }

  private static long match(Side side, Offer offer, TreeMap<Long, Deque<Offer>> levels) {
    long value = 0;
    while (offer.remaining > 0 && !levels.isEmpty()) {
      Deque<Offer> level = levels.firstEntry().getValue();
      Offer resting = level.getFirst();
      if (side == Side.BUY ? resting.price > offer.price : resting.price < offer.price) {
        break;
      }
      int quantity = Math.min(offer.remaining, resting.remaining);
      offer.remaining -= quantity;
      resting.remaining -= quantity;
      value += quantity * resting.price;
      if (resting.remaining == 0) {
        level.removeFirst();
      }
      if (level.isEmpty()) {
        levels.pollFirstEntry();
      }
    }
    return value;
  }
}
