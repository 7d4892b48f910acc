// options: -Xmx64m -XX:MaxMetaspaceSize=12m
import java.io.IOException;
import java.io.InputStream;
import java.lang.invoke.MethodHandles;
import java.lang.management.ManagementFactory;
import java.lang.ref.WeakReference;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Function;
import java.util.function.IntUnaryOperator;
import support.Show;

/** What keeps a class loader alive, and that its classes' room is used again once nothing does. */
public class Unloading {
  static volatile Object held;
  static WeakReference<Object> lastLoader;

  public static class Plugin implements IntUnaryOperator, Runnable {
    static final int[] STATE = {3};

    @Override
    public int applyAsInt(int value) {
      if (value < 0) {
        throw new IllegalArgumentException();
      }
      return value * STATE[0];
    }

    /** Only this frame needs the class now. */
    @Override
    public void run() {
      System.gc();
      System.out.println("running: " + STATE[0]);
    }
  }

  public static class Other implements IntUnaryOperator {
    @Override
    public int applyAsInt(int value) {
      return value + 1;
    }
  }

  static final class Throwaway extends ClassLoader {
    Class<?> define(byte[] bytes) {
      return defineClass(null, bytes, 0, bytes.length);
    }
  }

  static byte[] bytesOf(String name) throws IOException {
    try (InputStream in = Unloading.class.getResourceAsStream("Unloading$" + name + ".class")) {
      return in.readAllBytes();
    }
  }

  static IntUnaryOperator create(Class<?> type) throws ReflectiveOperationException {
    return (IntUnaryOperator) type.getConstructor().newInstance();
  }

  static IntUnaryOperator load(byte[] bytes) throws ReflectiveOperationException {
    Throwaway loader = new Throwaway();
    lastLoader = new WeakReference<>(loader);
    return create(loader.define(bytes));
  }

  static boolean survives(WeakReference<?> reference, int collections) throws InterruptedException {
    for (int i = 0; i < collections && !reference.refersTo(null); i++) {
      System.gc();
      Thread.sleep(i);
    }
    return !reference.refersTo(null);
  }

  /** A compilation keeps its classes loaded while it lasts, so this waits some seconds. */
  static boolean dies(WeakReference<?> reference) throws InterruptedException {
    return !survives(reference, 150);
  }

  static void hold(Function<IntUnaryOperator, Object> part) throws Exception {
    held = part.apply(load(bytesOf("Plugin")));
  }

  static Object keptBy(Function<IntUnaryOperator, Object> part) throws Exception {
    hold(part);
    boolean kept = survives(lastLoader, 4);
    held = null;
    return List.of(kept, dies(lastLoader));
  }

  static Object failureOf(IntUnaryOperator operator) {
    try {
      return operator.applyAsInt(-1);
    } catch (IllegalArgumentException e) {
      return e;
    }
  }

  static WeakReference<Object> defineHidden() throws Exception {
    Class<?> type = MethodHandles.lookup().defineHiddenClass(bytesOf("Plugin"), true).lookupClass();
    held = create(type);
    return new WeakReference<>(type);
  }

  static Object hidden() throws Exception {
    WeakReference<Object> type = defineHidden();
    boolean kept = survives(type, 4);
    held = null;
    return List.of(kept, dies(type));
  }

  /** One call site sees class after class, in metadata that earlier ones had. */
  static long churn() throws Exception {
    byte[][] kinds = {bytesOf("Plugin"), bytesOf("Other")};
    long sum = 0;
    for (int i = 0; i < 6000; i++) {
      IntUnaryOperator operator = load(kinds[i % 7 % 2]);
      for (int k = 0; k < (i % 500 == 0 ? 20_000 : 2); k++) {
        sum += operator.applyAsInt(k) + (operator instanceof Runnable ? 1 : 0);
      }
      if (i % 500 == 499) {
        System.gc();
      }
    }
    return sum;
  }

  static long callOften(IntUnaryOperator operator) {
    long sum = 0;
    for (int i = 0; i < 1000; i++) {
      sum += operator.applyAsInt(i);
    }
    return sum;
  }

  static long heat(String name) throws Exception {
    IntUnaryOperator operator = load(bytesOf(name));
    long sum = 0;
    for (int i = 0; i < 3000; i++) {
      sum += callOften(operator);
    }
    return sum;
  }

  static Object hoard() throws Exception {
    byte[] bytes = bytesOf("Plugin");
    List<Object> classes = new ArrayList<>();
    try {
      while (true) {
        classes.add(new Throwaway().define(bytes));
      }
    } catch (OutOfMemoryError e) {
      classes.clear();
      return e.getMessage();
    }
  }

  public static void main(String[] arguments) throws Exception {
    Show.value("instance", () -> keptBy(plugin -> plugin));
    Show.value("class", () -> keptBy(Object::getClass));
    Show.value(
        "array", () -> keptBy(plugin -> java.lang.reflect.Array.newInstance(plugin.getClass(), 0)));
    Show.value("stack trace", () -> keptBy(Unloading::failureOf));
    Show.value("name", () -> keptBy(plugin -> plugin.getClass().getName()));
    Show.value("hidden", Unloading::hidden);
    ((Runnable) load(bytesOf("Plugin"))).run();
    Show.value("inlined", () -> List.of(heat("Plugin"), dies(lastLoader), heat("Other")));
    Show.value("churn", Unloading::churn);
    System.out.println(ManagementFactory.getClassLoadingMXBean().getUnloadedClassCount() > 5000);
    Show.value("hoard", Unloading::hoard);
    Show.value("afterwards", () -> load(bytesOf("Other")).applyAsInt(1));
  }
}
