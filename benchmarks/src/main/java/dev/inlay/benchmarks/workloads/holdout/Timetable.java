package dev.inlay.benchmarks.workloads.holdout;

import dev.inlay.benchmarks.guest.Checksum;
import dev.inlay.benchmarks.guest.Workload;
import java.time.DayOfWeek;
import java.time.Duration;
import java.time.LocalDateTime;
import java.time.format.DateTimeFormatter;
import java.util.EnumSet;
import java.util.Set;

/** Steps through dates, printing and parsing those on working days. */
public final class Timetable implements Workload {
  private final Set<DayOfWeek> weekend = EnumSet.of(DayOfWeek.SATURDAY, DayOfWeek.SUNDAY);

  @Override
  public long run() {
    LocalDateTime start = LocalDateTime.of(2020, 1, 1, 8, 30);
    long checksum = 0;
    for (int i = 0; i < 800; i++) {
      LocalDateTime slot = start.plusDays(i * 3L).plusMinutes(i * 47L).minusMonths(i % 5);
      if (!weekend.contains(slot.getDayOfWeek())) {
        LocalDateTime parsed = LocalDateTime.parse(slot.format(DateTimeFormatter.ISO_DATE_TIME));
        checksum = Checksum.mix(checksum, Duration.between(start, parsed).toMinutes());
      }
    }
    return checksum;
  }
}
