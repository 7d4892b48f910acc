package dev.inlay.benchmarks.report;

import dev.inlay.benchmarks.results.Estimate;
import dev.inlay.benchmarks.results.GuestMemory;
import dev.inlay.benchmarks.results.Measurement;
import dev.inlay.benchmarks.results.Run;
import java.io.IOException;
import java.util.Map;
import java.util.OptionalDouble;
import java.util.regex.Pattern;
import org.apache.commons.csv.CSVFormat;
import org.apache.commons.csv.CSVPrinter;

/** One line a measurement, for a spreadsheet. */
final class CsvReport {
  private static final Pattern FORMULA = Pattern.compile("^\\s*[=+\\-@]|^[\\t\\r]");

  private CsvReport() {}

  static String render(Map<String, Run> runs) throws IOException {
    StringBuilder text = new StringBuilder();
    try (CSVPrinter csv = new CSVPrinter(text, CSVFormat.DEFAULT)) {
      csv.printRecord(
          "run",
          "workload",
          "tier",
          "status",
          "ns_per_op",
          "error_ns",
          "detail",
          "steady_s",
          "pay_off_s",
          "instructions_per_op",
          "bytes_per_op",
          "collections_per_s",
          "paused_share");
      for (Map.Entry<String, Run> run : runs.entrySet()) {
        for (Measurement measurement : run.getValue().measurements()) {
          Estimate time = measurement.time();
          Milestones milestones = new Milestones(run.getValue(), measurement);
          GuestMemory memory = measurement.diagnostics().memory();
          csv.printRecord(
              asText(run.getKey()),
              asText(measurement.workload()),
              asText(measurement.tier()),
              measurement.status(),
              time == null ? "" : time.value(),
              time == null ? "" : time.error(),
              asText(measurement.detail()),
              cell(milestones.steadySeconds()),
              cell(milestones.payOffSeconds()),
              run.getValue().instructions(measurement),
              memory == null ? "" : memory.bytesPerOperation(),
              memory == null ? "" : memory.collectionsPerSecond(),
              memory == null ? "" : memory.pausedShare());
        }
      }
    }
    return text.toString();
  }

  /** A leading apostrophe stops a spreadsheet from taking a cell for a formula. */
  private static String asText(String cell) {
    return FORMULA.matcher(cell).find() ? "'" + cell : cell;
  }

  private static Object cell(OptionalDouble figure) {
    return figure.isPresent() ? figure.getAsDouble() : "";
  }
}
