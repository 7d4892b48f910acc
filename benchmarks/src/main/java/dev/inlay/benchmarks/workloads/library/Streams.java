package dev.inlay.benchmarks.workloads.library;

import dev.inlay.benchmarks.guest.Checksum;
import dev.inlay.benchmarks.guest.Workload;
import dev.inlay.benchmarks.workloads.Inputs;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.stream.Collectors;
import java.util.stream.IntStream;

/** Filters, groups and sums orders with streams and lambdas. */
public final class Streams implements Workload {
  private record Order(String customer, int cents, List<Integer> items) {}

  private final List<Order> orders = new ArrayList<>();

  /** Places the orders. */
  public Streams() {
    Random random = new Random(4);
    for (String customer : Inputs.words(4000)) {
      orders.add(new Order(customer, random.nextInt(20_000), List.of(random.nextInt(500), 7)));
    }
  }

  @Override
  public long run() {
    Map<String, Integer> spending =
        orders.stream()
            .filter(order -> order.cents() > 2000)
            .collect(Collectors.groupingBy(Order::customer, Collectors.summingInt(Order::cents)));
    long items = orders.stream().flatMap(order -> order.items().stream()).distinct().count();
    long squares = IntStream.range(0, 20_000).filter(i -> i % 3 == 0).mapToLong(i -> i * 7L).sum();
    String best =
        spending.entrySet().stream()
            .filter(entry -> entry.getValue() > 100_000)
            .map(Map.Entry::getKey)
            .sorted()
            .limit(20)
            .collect(Collectors.joining(","));
    return Checksum.mix(items + squares, best.hashCode());
  }
}
