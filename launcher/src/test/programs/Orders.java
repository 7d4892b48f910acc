import com.fasterxml.jackson.annotation.JsonProperty;
import com.fasterxml.jackson.annotation.JsonSubTypes;
import com.fasterxml.jackson.annotation.JsonTypeInfo;
import com.fasterxml.jackson.core.JsonProcessingException;
import com.fasterxml.jackson.core.type.TypeReference;
import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.ObjectMapper;
import java.io.File;
import java.io.IOException;
import java.math.BigDecimal;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.TreeMap;

/** Binds records, generics and polymorphic types to a JSON file and back. */
public class Orders {
  enum Status {
    OPEN,
    PAID,
    SHIPPED
  }

  @JsonTypeInfo(use = JsonTypeInfo.Id.SIMPLE_NAME)
  @JsonSubTypes({@JsonSubTypes.Type(Card.class), @JsonSubTypes.Type(Voucher.class)})
  interface Payment {}

  record Card(@JsonProperty("last_digits") int lastDigits) implements Payment {}

  record Voucher(String code, double share) implements Payment {}

  record Line(String item, int count, BigDecimal price) {}

  record Order(long id, Status status, Payment payment, List<Line> lines) {}

  static Order order(int id, Random random) {
    List<Line> lines = new ArrayList<>();
    for (int i = random.nextInt(5); i >= 0; i--) {
      BigDecimal price = BigDecimal.valueOf(random.nextInt(10_000), 2);
      lines.add(new Line("caf\u00e9 \"" + random.nextInt(50) + "\"", 1 + random.nextInt(4), price));
    }
    Payment payment =
        random.nextBoolean()
            ? new Card(random.nextInt(10_000))
            : new Voucher(Long.toHexString(random.nextLong()), random.nextDouble());
    return new Order(id, Status.values()[random.nextInt(3)], payment, lines);
  }

  public static void main(String[] arguments) throws IOException {
    Random random = new Random(1);
    List<Order> orders = new ArrayList<>();
    for (int id = 0; id < 2000; id++) {
      orders.add(order(id, random));
    }
    ObjectMapper mapper = new ObjectMapper();
    File file = new File("orders.json");
    mapper.writeValue(file, orders);
    System.out.println(orders.equals(mapper.readValue(file, new TypeReference<List<Order>>() {})));

    Map<String, Integer> counts = new TreeMap<>();
    for (JsonNode order : mapper.readTree(file)) {
      counts.merge(order.get("status").asText(), order.at("/lines/0/count").asInt(), Integer::sum);
    }
    System.out.println(mapper.writerWithDefaultPrettyPrinter().writeValueAsString(counts));
    try {
      mapper.readValue("{\"item\": \"tea\", \"count\": \"many\"}", Line.class);
    } catch (JsonProcessingException e) {
      System.out.println(e.getOriginalMessage());
    }
  }
}
