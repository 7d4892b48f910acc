package dev.inlay.benchmarks.workloads.holdout;

import dev.inlay.benchmarks.guest.Workload;
import java.util.Optional;
import java.util.function.IntBinaryOperator;

/** Parses and evaluates arithmetic with parsers made of closures and optionals. */
public final class Combinators implements Workload {
  private record Parsed(int value, int next) {}

  private interface Parser {
    Optional<Parsed> parse(int at);
  }

  private final String source = "(12+7*(30+4)*2+(8*8+1)*(5+61))+".repeat(400) + "1";
  private final Parser sum = chain(chain(this::operand, '*', (a, b) -> a * b), '+', Integer::sum);

  @Override
  public long run() {
    return sum.parse(0).orElseThrow().value();
  }

  private Optional<Parsed> operand(int at) {
    return symbol('(', at)
        .flatMap(sum::parse)
        .flatMap(inner -> symbol(')', inner.next()).map(next -> new Parsed(inner.value(), next)))
        .or(() -> number(at));
  }

  private Optional<Parsed> number(int at) {
    int end = at;
    while (end < source.length() && Character.isDigit(source.charAt(end))) {
      end++;
    }
    return end == at
        ? Optional.empty()
        : Optional.of(new Parsed(Integer.parseInt(source.substring(at, end)), end));
  }

  private Optional<Integer> symbol(char expected, int at) {
    return Optional.of(at)
        .filter(i -> i < source.length() && source.charAt(i) == expected)
        .map(i -> i + 1);
  }

  private Parser chain(Parser element, char separator, IntBinaryOperator operator) {
    return at ->
        element
            .parse(at)
            .map(
                first -> {
                  Parsed left = first;
                  Optional<Parsed> right;
                  while ((right = symbol(separator, left.next()).flatMap(element::parse))
                      .isPresent()) {
                    int value = operator.applyAsInt(left.value(), right.get().value());
                    left = new Parsed(value, right.get().next());
                  }
                  return left;
                });
  }
}
