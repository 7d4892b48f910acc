import static support.Show.hot;
import static support.Show.value;

import java.io.ByteArrayInputStream;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.ObjectInputStream;
import java.io.ObjectOutputStream;
import java.io.ObjectStreamClass;
import java.io.Serializable;
import java.lang.StackWalker.Option;
import java.lang.StackWalker.StackFrame;
import java.lang.invoke.MethodHandles;
import java.lang.invoke.MethodType;
import java.lang.reflect.InvocationHandler;
import java.lang.reflect.Proxy;
import java.net.URL;
import java.net.URLClassLoader;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.List;
import java.util.Map;
import java.util.ServiceLoader;
import java.util.Set;
import java.util.TreeMap;
import java.util.function.Supplier;
import java.util.stream.Stream;

/** The parts of the library that stand on reflection: proxies, serialisation, services, stacks. */
public class ReflectiveLibraries {
  /** Proxied, and provided as a service. */
  public interface Greeter {
    long count(double real, char letter);

    default String greet() {
      return "hello " + count(1.5, 'x');
    }
  }

  /** The service's provider. */
  public static class Provider implements Greeter {
    @Override
    public long count(double real, char letter) {
      return letter;
    }
  }

  static class Plain {
    int inherited = 1;
  }

  static class Node extends Plain implements Serializable {
    static final List<String> INITIALISED = List.of();
    final double weight;
    transient int cache = 5;
    Node next = this;

    Node(double weight) {
      this.weight = weight;
      inherited = 2;
    }

    @Override
    public String toString() {
      return weight + " " + inherited + " " + cache + " " + (next == this);
    }
  }

  record Pair(int[] numbers, Thread.State state) implements Serializable {}

  private static final StackWalker WALKER = StackWalker.getInstance(Option.RETAIN_CLASS_REFERENCE);

  public static void main(String[] arguments) throws Throwable {
    proxies();
    serialisation();
    services();
    stacks();
  }

  private static void proxies() {
    InvocationHandler handler =
        (proxy, method, arguments) ->
            switch (method.getName()) {
              case "count" -> (long) Arrays.toString(arguments).length();
              case "greet" -> InvocationHandler.invokeDefault(proxy, method, arguments);
              case "hashCode" -> "not a number";
              default -> throw new IOException("undeclared");
            };
    Class<?>[] interfaces = {Greeter.class};
    Greeter greeter =
        (Greeter) Proxy.newProxyInstance(Greeter.class.getClassLoader(), interfaces, handler);
    hot("proxy", greeter::greet);
    value("wrong result", greeter::hashCode);
    value("undeclared", greeter::toString);
    value("module", () -> greeter.getClass().getModule());
  }

  private static void serialisation() {
    for (Class<?> type : List.of(Node.class, Pair.class, int[].class, Node[].class)) {
      value("version", () -> ObjectStreamClass.lookup(type).getSerialVersionUID());
    }
    value("graph", () -> copy(new TreeMap<>(Map.of("node", new Node(-0.0), "type", int.class))));
    value("record", () -> copy(new Pair(new int[] {1, 2}, Thread.State.NEW)).numbers());
    String captured = "captured";
    value("lambda", () -> copy((Supplier<String> & Serializable) captured::toUpperCase).get());
    value("throwable", () -> copy(new Error("kept")).getStackTrace()[0]);
    value("refused", () -> copy(new Plain()));
  }

  @SuppressWarnings("unchecked")
  private static <T> T copy(T object) throws IOException, ClassNotFoundException {
    ByteArrayOutputStream bytes = new ByteArrayOutputStream();
    try (ObjectOutputStream out = new ObjectOutputStream(bytes)) {
      out.writeObject(object);
    }
    return (T) new ObjectInputStream(new ByteArrayInputStream(bytes.toByteArray())).readObject();
  }

  private static void services() throws IOException {
    Path folder = Files.createDirectories(Path.of("META-INF", "services"));
    Files.write(
        folder.resolve(Greeter.class.getName()), List.of(Provider.class.getName(), "No.Such"));
    try (URLClassLoader loader = new URLClassLoader(new URL[] {Path.of("").toUri().toURL()})) {
      var providers = ServiceLoader.load(Greeter.class, loader).iterator();
      value("provider", () -> providers.next().greet());
      value("missing", providers::next);
    }
    value("in a module", () -> ServiceLoader.load(System.LoggerFinder.class).stream().count());
    value("logger", () -> System.getLogger("name").getClass());
  }

  private static void stacks() throws Throwable {
    hot("frames", () -> descend(3, WALKER).subList(0, 6));
    value("many batches", () -> descend(300, WALKER).size());
    value(
        "nested",
        () -> WALKER.walk(outer -> outer.map(frame -> WALKER.walk(Stream::count)).findFirst()));
    StackFrame top = WALKER.walk(Stream::findFirst).orElseThrow();
    value("top", () -> List.of(top.getDescriptor(), top.getMethodType(), top.getByteCodeIndex()));
    value("closed", () -> WALKER.walk(frames -> frames).count());
    value("main's caller", () -> WALKER.walk(frames -> frames.reduce((a, b) -> b)));
    var caller = ReflectiveLibraries.class.getDeclaredMethod("caller");
    hot("caller", () -> caller.invoke(null));
    var type = MethodType.methodType(Class.class);
    value(
        "by handle",
        () ->
            MethodHandles.lookup().findStatic(ReflectiveLibraries.class, "caller", type).invoke());
    var descend =
        ReflectiveLibraries.class.getDeclaredMethod("descend", int.class, StackWalker.class);
    value(
        "reflection",
        () -> descend.invoke(null, 0, StackWalker.getInstance(Option.SHOW_REFLECT_FRAMES)));
    StackWalker hidden = StackWalker.getInstance(Set.of(Option.SHOW_HIDDEN_FRAMES));
    value("hidden", () -> descend(0, hidden).size() - descend(0, WALKER).size());
  }

  static Class<?> caller() {
    return WALKER.getCallerClass();
  }

  static List<StackFrame> descend(int depth, StackWalker walker) {
    return depth == 0 ? walker.walk(Stream::toList) : descend(depth - 1, walker);
  }
}
