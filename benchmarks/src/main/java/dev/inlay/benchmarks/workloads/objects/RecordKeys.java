package dev.inlay.benchmarks.workloads.objects;

import dev.inlay.benchmarks.guest.Workload;
import dev.inlay.benchmarks.workloads.Inputs;
import java.util.HashMap;
import java.util.HashSet;
import java.util.Map;
import java.util.Set;

/** Conway's Life on hash tables keyed by records, whose methods use invokedynamic. */
public final class RecordKeys implements Workload {
  private record Cell(int row, int column) {}

  private final int[] coordinates = Inputs.ints(600, 28);

  @Override
  public long run() {
    Set<Cell> alive = new HashSet<>();
    for (int i = 0; i < coordinates.length; i += 2) {
      alive.add(new Cell(coordinates[i], coordinates[i + 1]));
    }
    for (int generation = 0; generation < 10; generation++) {
      alive = next(alive);
    }
    long checksum = 0;
    for (Cell cell : alive) {
      checksum += cell.row() * 1000L + cell.column();
    }
    return checksum;
  }

  private static Set<Cell> next(Set<Cell> alive) {
    Map<Cell, Integer> crowding = new HashMap<>();
    for (Cell cell : alive) {
      for (int i = 0; i < 9; i++) {
        crowding.merge(
            new Cell(cell.row() + i / 3 - 1, cell.column() + i % 3 - 1), 1, Integer::sum);
      }
    }
    Set<Cell> next = new HashSet<>();
    crowding.forEach(
        (cell, count) -> {
          if (count == 3 || (count == 4 && alive.contains(cell))) {
            next.add(cell);
          }
        });
    return next;
  }
}
