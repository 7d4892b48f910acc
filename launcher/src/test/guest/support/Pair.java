package support;

/** An immutable object that holds a mutable one, for random programs. */
public record Pair(long number, Box box) {
  public Pair shifted(int amount) {
    return new Pair(number + amount, box);
  }
}
