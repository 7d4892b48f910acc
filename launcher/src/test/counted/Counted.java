import java.util.ArrayList;
import java.util.Arrays;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.WeakHashMap;
import java.util.stream.Collectors;
import java.util.stream.IntStream;

/** Programs whose instructions are counted. The arguments are a name and a number of passes. */
public class Counted {
  static int sink;

  public static void main(String[] arguments) throws Exception {
    int passes = Integer.parseInt(arguments[1]);
    switch (arguments[0]) {
      case "sum" -> sum(passes);
      case "divide" -> divide(passes, 0);
      case "copy" -> System.arraycopy(new long[1 << 20], 0, new long[1 << 20], 0, passes);
      case "library" -> library(passes);
      case "loop" -> loopForever();
      case "recurse" -> sink = recurse(passes);
      case "finalizer" -> loopInFinalizer();
      default -> loopInOtherThreads();
    }
  }

  /** A pass is 9 instructions: 3 to test, 4 to add, an increment and a jump. */
  static int sum(int passes) {
    int sum = 0;
    for (int i = 0; i < passes; i++) {
      sum += i;
    }
    return sum;
  }

  /** The instructions after the division never run. */
  static void divide(int passes, int divisor) {
    for (int i = 0; i < passes; i++) {
      try {
        sink = i / divisor + i * i * i * i * i * i;
      } catch (ArithmeticException e) {
        sink = 0;
      }
    }
  }

  /** Leans on identity hashes, the order of a small set, weak references and intrinsics. */
  static void library(int passes) {
    Map<Object, String> weak = new WeakHashMap<>();
    for (int pass = 0; pass < passes; pass++) {
      Set<Object> objects = new HashSet<>();
      List<String> words = new ArrayList<>(Set.of("ash", "elm", "fir", "oak", "yew" + pass));
      for (int i = 0; i < 40; i++) {
        objects.add(new Object());
        int[] row = new int[1000];
        Arrays.fill(row, 0, 20, i);
        try {
          words.add(String.class.cast("n" + new int[i % 13 - 1].length + row.clone()[i / 2]));
        } catch (NegativeArraySizeException e) {
          weak.put(e, e.getMessage());
        }
      }
      String line =
          IntStream.range(0, words.size())
              .mapToObj(i -> words.get(i).toUpperCase())
              .filter(word -> word.indexOf('1') < 0)
              .collect(Collectors.joining());
      System.out.println(pass + " " + line.hashCode() + " " + objects.iterator().next().hashCode());
    }
  }

  static void loopForever() {
    while (true) {
      try {
        sink++;
      } catch (Throwable caught) {
        System.out.println("caught");
      }
    }
  }

  static int recurse(int depth) {
    return depth == 0 ? 1 : recurse(depth - 1) + recurse(depth - 1);
  }

  static void loopInFinalizer() throws InterruptedException {
    new Object() {
      @Override
      @SuppressWarnings({"deprecation", "removal"})
      protected void finalize() {
        loopForever();
      }
    }.hashCode();
    System.gc();
    Thread.sleep(Long.MAX_VALUE);
  }

  static void loopInOtherThreads() {
    new Thread(Counted::loopForever).start();
    new Thread(Counted::loopForever).start();
  }
}
