package dev.inlay.benchmarks.workloads.holdout;

import dev.inlay.benchmarks.guest.Checksum;
import dev.inlay.benchmarks.guest.Workload;
import dev.inlay.benchmarks.workloads.Inputs;
import java.io.IOException;
import java.io.StringReader;
import java.io.StringWriter;
import java.util.List;
import org.apache.commons.csv.CSVFormat;
import org.apache.commons.csv.CSVParser;
import org.apache.commons.csv.CSVPrinter;
import org.apache.commons.csv.CSVRecord;

/** Prints a table and parses it again with Apache Commons CSV. */
public final class Spreadsheet implements Workload {
  private final List<String> names = Inputs.words(700);

  @Override
  public long run() throws IOException {
    StringWriter text = new StringWriter();
    try (CSVPrinter printer = new CSVPrinter(text, CSVFormat.DEFAULT)) {
      int id = 0;
      for (String name : names) {
        printer.printRecord(id++, name, "said \"" + name + "\", twice", id % 2 == 0);
      }
    }
    long checksum = 0;
    try (CSVParser parser = CSVFormat.DEFAULT.parse(new StringReader(text.toString()))) {
      for (CSVRecord row : parser) {
        checksum = Checksum.mix(checksum, Long.parseLong(row.get(0)) + row.get(2).hashCode());
      }
    }
    return checksum;
  }
}
