package dev.inlay.benchmarks.workloads.library;

import dev.inlay.benchmarks.guest.Checksum;
import dev.inlay.benchmarks.guest.Workload;
import dev.inlay.benchmarks.workloads.Inputs;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Random;

/** Sorts records with a chain of comparators. */
public final class Comparators implements Workload {
  private record Employee(String name, int grade, int salary) {}

  private static final Comparator<Employee> ORDER =
      Comparator.comparingInt(Employee::grade)
          .reversed()
          .thenComparing(Employee::name)
          .thenComparingInt(Employee::salary);

  private final List<Employee> staff = new ArrayList<>();

  /** Hires the staff. */
  public Comparators() {
    Random random = new Random(9);
    for (String name : Inputs.words(3000)) {
      staff.add(new Employee(name, random.nextInt(8), random.nextInt(90_000)));
    }
  }

  @Override
  public long run() {
    List<Employee> sorted = new ArrayList<>(staff);
    sorted.sort(ORDER);
    long checksum = 0;
    for (Employee employee : sorted) {
      checksum = Checksum.mix(checksum, employee.salary());
    }
    return checksum;
  }
}
