package dev.inlay.benchmarks.workloads.programs;

import com.fasterxml.jackson.databind.ObjectMapper;
import dev.inlay.benchmarks.guest.Checksum;
import dev.inlay.benchmarks.guest.Workload;
import dev.inlay.benchmarks.workloads.Inputs;
import java.io.IOException;
import java.util.ArrayList;
import java.util.List;

/** Writes records as JSON and reads them back with Jackson. */
public final class Jackson implements Workload {
  /** One element of the document. */
  public record Product(int id, String name, double price, boolean stocked, List<String> tags) {}

  private final ObjectMapper mapper = new ObjectMapper();
  private final List<Product> products = new ArrayList<>();

  /** Makes the catalogue. */
  public Jackson() {
    List<String> words = Inputs.words(503);
    for (int i = 0; i < 500; i++) {
      products.add(new Product(i, words.get(i), i / 4.0, i % 3 == 0, words.subList(i, i + 3)));
    }
  }

  @Override
  public long run() throws IOException {
    String json = mapper.writeValueAsString(products);
    long checksum = json.length();
    for (Product product : mapper.readValue(json, Product[].class)) {
      checksum = Checksum.mix(checksum, product.id() + (long) product.tags().hashCode());
    }
    return checksum;
  }
}
