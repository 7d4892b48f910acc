package dev.inlay.benchmarks.workloads.objects;

import dev.inlay.benchmarks.guest.Workload;
import java.util.ArrayList;
import java.util.List;
import java.util.PriorityQueue;
import java.util.Queue;
import java.util.Random;

/** Dijkstra's algorithm on a graph of objects, with a priority queue. */
public final class ShortestPaths implements Workload {
  private static final int PLACES = 3000;

  private static final class Place {
    private final List<Road> roads = new ArrayList<>();
    private int distance;
  }

  private record Road(Place target, int length) {}

  private record Visit(Place place, int distance) implements Comparable<Visit> {
    @Override
    public int compareTo(Visit other) {
      return Integer.compare(distance, other.distance);
    }
  }

  private final List<Place> places = new ArrayList<>();

  /** Gives each place five roads. */
  public ShortestPaths() {
    Random random = new Random(3);
    for (int i = 0; i < PLACES; i++) {
      places.add(new Place());
    }
    for (Place place : places) {
      for (int i = 0; i < 5; i++) {
        place.roads.add(new Road(places.get(random.nextInt(PLACES)), 1 + random.nextInt(100)));
      }
    }
  }

  @Override
  public long run() {
    for (Place place : places) {
      place.distance = Integer.MAX_VALUE;
    }
    Queue<Visit> queue = new PriorityQueue<>();
    queue.add(new Visit(places.get(0), 0));
    long total = 0;
    while (!queue.isEmpty()) {
      Visit visit = queue.remove();
      if (visit.distance() > visit.place().distance) {
        continue;
      }
      total += visit.distance();
      for (Road road : visit.place().roads) {
        int distance = visit.distance() + road.length();
        if (distance < road.target().distance) {
          road.target().distance = distance;
          queue.add(new Visit(road.target(), distance));
        }
      }
    }
    return total;
  }
}
