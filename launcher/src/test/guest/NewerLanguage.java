// jdks: 21 25
import java.nio.file.Files;
import java.nio.file.Path;
import javax.tools.ToolProvider;

/** What javac learnt after JDK 17. It stands as text, since the linters run on that JDK. */
public class NewerLanguage {
  static final String PATTERNS =
      """
      import static support.Show.hot;

      import java.util.*;

      public class Since21 {
        sealed interface Shape {}
        record Circle(double radius) implements Shape {}
        record Group(Shape first, Shape second) implements Shape {}
        enum Mark implements Shape { DOT, CROSS }
        record Faulty(int part) {
          public int part() { throw new IllegalStateException("no part"); }
        }

        static String describe(Shape shape) {
          return switch (shape) {
            case null -> "nothing";
            case Circle(double radius) when radius > 1 -> "large " + radius;
            case Circle circle -> circle.toString();
            case Group(Circle(var radius), Mark mark) -> radius + " marked " + mark;
            case Group(var first, var second) -> describe(first) + " and " + describe(second);
            case Mark.DOT -> "dot";
            case Mark.CROSS -> "cross";
          };
        }

        static Object sort(Object value) {
          return switch (value) {
            case Integer number when number < 0 -> "negative";
            case Number number -> number.intValue() + 1;
            case String text -> switch (text) {
              case "" -> "empty";
              case String other when other.length() > 3 -> "long";
              default -> "short";
            };
            case int[] numbers -> numbers.length;
            case Faulty(int part) -> part;
            case Mark mark -> switch (mark) {
              case DOT -> 0;
              case Mark other -> other.name();
            };
            default -> "other";
          };
        }

        public static void run() {
          Shape small = new Circle(0.5);
          for (Shape shape : Arrays.asList(null, small, new Circle(2), Mark.CROSS,
              new Group(small, Mark.DOT), new Group(Mark.DOT, null))) {
            hot("shape", () -> describe(shape));
          }
          for (Object value : Arrays.asList(-1, 2L, "", "abc", "abcd", new int[3], 'c',
              Mark.DOT, Mark.CROSS, new Faulty(1), null)) {
            hot("value", () -> sort(value));
          }
          hot("sequenced", () -> new LinkedHashSet<>(List.of(1, 2, 3)).reversed().getFirst());
        }
      }
      """;

  static final String PROLOGUES =
      """
      import static support.Show.hot;

      import module java.base;

      public class Since25 {
        static class Base {
          final String seen;

          Base(int size) { seen = size + " " + this; }
        }

        static class Early extends Base {
          final String name;

          Early(String name) {
            if (name.isEmpty()) {
              throw new IllegalArgumentException("empty");
            }
            this.name = name;
            super(name.length());
          }

          public String toString() { return name; }
        }

        record Pair(Object first, Object second) {}

        public static void run() {
          hot("prologue", () -> new Early("abc").seen);
          hot("refused", () -> new Early("").seen);
          hot("unnamed", () -> new Pair(1, "b") instanceof Pair(_, String text) ? text : null);
          hot("gathered", () -> Stream.of(1, 2, 3).gather(Gatherers.windowSliding(2)).toList());
        }
      }
      """;

  public static void main(String[] arguments) throws ReflectiveOperationException {
    Class.forName("Since21").getMethod("run").invoke(null);
    if (Runtime.version().feature() >= 25) {
      Class.forName("Since25").getMethod("run").invoke(null);
    }
    support.Show.value("version", () -> System.getProperty("java.class.version"));
  }

  public static class Assembler {
    public static void main(String[] arguments) throws Exception {
      compile(arguments[0], "Since21", PATTERNS);
      if (Runtime.version().feature() >= 25) {
        compile(arguments[0], "Since25", PROLOGUES);
      }
    }

    static void compile(String folder, String name, String text) throws Exception {
      String source = Files.writeString(Path.of(folder, name + ".java"), text).toString();
      if (ToolProvider.getSystemJavaCompiler().run(null, null, null, "-cp", folder, source) != 0) {
        throw new IllegalStateException(name + " does not compile");
      }
    }
  }
}
