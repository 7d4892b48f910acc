// options 21: -Djava.security.manager=allow
import static java.lang.invoke.MethodType.methodType;
import static support.Show.kind;
import static support.Show.value;

import java.io.IOException;
import java.io.InputStream;
import java.io.UncheckedIOException;
import java.lang.invoke.MethodHandles;
import java.lang.invoke.MethodHandles.Lookup;
import java.lang.invoke.MethodHandles.Lookup.ClassOption;
import java.lang.module.ModuleDescriptor;
import java.lang.module.ModuleFinder;
import java.lang.module.ModuleReader;
import java.lang.module.ModuleReference;
import java.lang.reflect.Array;
import java.security.Permission;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.concurrent.ConcurrentHashMap;
import java.util.concurrent.CyclicBarrier;
import java.util.concurrent.Phaser;
import java.util.function.Supplier;
import support.Assembly;

/** Class loaders that a program writes itself, and hidden classes. */
public class UserLoaders {
  private static final int CHAIN_LENGTH = 200;

  private static String secret = "secret";

  /** Defines the classes whose names start with "own.", and records what it is asked for. */
  static class Own extends ClassLoader {
    final List<String> requests = Collections.synchronizedList(new ArrayList<>());

    Own() {
      super("own", UserLoaders.class.getClassLoader());
    }

    @Override
    public Class<?> loadClass(String name) throws ClassNotFoundException {
      if (!name.startsWith("own.")) {
        return super.loadClass(name);
      }
      requests.add(name + (Thread.holdsLock(this) ? " locked" : ""));
      return answer(name);
    }

    Class<?> answer(String name) throws ClassNotFoundException {
      synchronized (getClassLoadingLock(name)) {
        Class<?> known = findLoadedClass(name);
        return known != null ? known : define(name, bytes(name));
      }
    }

    Class<?> define(String name, byte[] bytes) {
      return defineClass(name, bytes, 0, bytes.length);
    }

    Class<?> loaded(String name) {
      return findLoadedClass(name);
    }

    static boolean register() {
      return registerAsParallelCapable();
    }
  }

  static class Pausing extends Parallel {
    static {
      registerAsParallelCapable();
    }

    private final Phaser askedForHen;

    Pausing(Phaser askedForHen) {
      this.askedForHen = askedForHen;
    }

    @Override
    Class<?> answer(String name) throws ClassNotFoundException {
      if (name.equals("own.Hen") && askedForHen.getPhase() == 0) {
        askedForHen.arriveAndAwaitAdvance();
      }
      return super.answer(name);
    }
  }

  static class Parallel extends Own {
    static {
      System.out.println(register() && registerAsParallelCapable());
    }
  }

  /** Reads its host's private field, which only a nestmate may. */
  public static class Spy implements Supplier<Object> {
    @Override
    public Object get() {
      return secret;
    }

    public static Spy self() {
      return null;
    }
  }

  /** Writes hierarchies that javac would refuse. */
  public static class Assembler {
    public static void main(String[] arguments) throws IOException {
      String object = "java/lang/Object";
      List<Assembly> classes = new ArrayList<>();
      classes.add(new Assembly(61, "public own/Egg", "own/Hen"));
      classes.add(new Assembly(61, "public own/Hen", "own/Egg"));
      classes.add(new Assembly(61, "public own/Self", "own/Self"));
      classes.add(new Assembly(61, "abstract interface own/Loop", object, "own/Loop"));
      classes.add(new Assembly(61, "public own/Orphan", "own/Missing"));
      classes.add(new Assembly(61, "public own/Final", "java/lang/String"));
      classes.add(new Assembly(61, "public own/Link0", object));
      for (int i = 1; i <= CHAIN_LENGTH; i++) {
        classes.add(new Assembly(61, "public own/Link" + i, "own/Link" + (i - 1)));
      }
      classes.add(
          new Assembly(61, "public own/User", object)
              .method("public static link ()Ljava/lang/Object;", "ldc [Lown/Link1;, areturn")
              .method("public static missing ()Ljava/lang/Object;", "ldc Lown/Missing;, areturn"));
      for (Assembly assembly : classes) {
        assembly.writeTo(arguments[0]);
      }
    }
  }

  public static void main(String[] arguments) throws Throwable {
    badHierarchies();
    definitions();
    oddAnswers();
    race(new Own());
    race(new Parallel());
    cycleFromTwoThreads();
    clashingModules();
    hiddenClasses();
    if (Runtime.version().feature() < 24) {
      restrictedPackage();
    }
  }

  /**
   * The first thread holds the lock for Egg, and goes on only once the second has asked for Hen.
   */
  private static void cycleFromTwoThreads() throws InterruptedException {
    Phaser askedForHen = new Phaser(2);
    Own loader = new Pausing(askedForHen);
    Thread first = new Thread(() -> kind("cycle", () -> Class.forName("own.Egg", false, loader)));
    first.start();
    while (askedForHen.getArrivedParties() == 0) {
      Thread.sleep(1);
    }
    kind("cycle", () -> Class.forName("own.Egg", false, loader));
    first.join();
  }

  private static Object defineModule(ClassLoader loader, String name, Set<String> packages) {
    ModuleReference reference =
        new ModuleReference(ModuleDescriptor.newModule(name).packages(packages).build(), null) {
          @Override
          public ModuleReader open() {
            throw new UnsupportedOperationException();
          }
        };
    ModuleFinder finder =
        new ModuleFinder() {
          @Override
          public Optional<ModuleReference> find(String wanted) {
            return Optional.of(reference).filter(unused -> wanted.equals(name));
          }

          @Override
          public Set<ModuleReference> findAll() {
            return Set.of(reference);
          }
        };
    ModuleLayer boot = ModuleLayer.boot();
    return boot.defineModules(
        boot.configuration().resolve(finder, ModuleFinder.of(), Set.of(name)), unused -> loader);
  }

  private static void clashingModules() throws ClassNotFoundException {
    Own loader = new Own();
    loader.loadClass("own.Link0");
    kind("new module", () -> defineModule(loader, "m", Set.of()));
    kind("same name", () -> defineModule(loader, "m", Set.of()));
    kind("package in use", () -> defineModule(loader, "n", Set.of("own")));
  }

  private static void badHierarchies() {
    for (String name : List.of("Egg", "Self", "Loop", "Orphan", "Final")) {
      Own loader = new Own();
      value(name, () -> Class.forName("own." + name, false, loader));
      value("again", () -> loader.loadClass("own." + name));
      System.out.println(loader.requests + " " + loader.loaded("own." + name));
    }
  }

  private static void definitions() throws Exception {
    Own loader = new Own();
    byte[] link = bytes("own.Link0");
    value("wrong name", () -> loader.define("own.Other", link));
    value("no name", () -> loader.define(null, link));
    kind("duplicate", () -> loader.define("own.Link0", link));
    kind("prohibited", () -> loader.define(null, bytes("java.lang.Void")));
    value("distinct", () -> new Own().loadClass("own.Link0") == loader.loadClass("own.Link0"));
    Class<?> user = loader.loadClass("own.User");
    for (String name : List.of("link", "link", "missing", "missing")) {
      value(name, () -> user.getMethod(name).invoke(null));
    }
    value(
        "array's loader",
        () -> Class.forName("[[Lown.Link2;", true, loader).getClassLoader() == loader);
    value("initiated", () -> loader.loaded("java.lang.Object"));
    System.out.println(loader.requests);
    String last = "own.Link" + CHAIN_LENGTH;
    value("deep", () -> loader.loadClass("own.Link50").isAssignableFrom(loader.loadClass(last)));
  }

  private static void oddAnswers() {
    for (Class<?> answer : new Class<?>[] {null, String.class, int.class, void.class}) {
      Own loader =
          new Own() {
            @Override
            Class<?> answer(String name) throws ClassNotFoundException {
              if (answer == void.class && !name.equals("own.User")) {
                throw new IllegalStateException(name);
              }
              return name.equals("own.User") ? super.answer(name) : answer;
            }
          };
      value("by name", () -> Class.forName("own.Link0", false, loader));
      value("by code", () -> loader.loadClass("own.User").getMethod("link").invoke(null));
    }
  }

  private static void race(Own loader) throws InterruptedException {
    Set<Object> outcomes = ConcurrentHashMap.newKeySet();
    Thread[] threads = new Thread[4];
    CyclicBarrier start = new CyclicBarrier(threads.length);
    for (int i = 0; i < threads.length; i++) {
      threads[i] =
          new Thread(
              () -> {
                try {
                  start.await();
                  outcomes.add(Class.forName("own.Link20", true, loader));
                } catch (Exception | LinkageError e) {
                  outcomes.add(e);
                }
              });
      threads[i].start();
    }
    for (Thread thread : threads) {
      thread.join();
    }
    System.out.println(outcomes + " " + loader.requests.get(0));
  }

  private static void hiddenClasses() throws Throwable {
    Lookup lookup = MethodHandles.lookup();
    byte[] spy = bytes("UserLoaders$Spy");
    Lookup inside = lookup.defineHiddenClassWithClassData(spy, "data", true, ClassOption.NESTMATE);
    Class<?> mate = inside.lookupClass();
    Class<?> stranger = lookup.defineHiddenClass(spy, false, ClassOption.STRONG).lookupClass();
    for (Class<?> type : List.of(mate, stranger, Array.newInstance(mate, 0).getClass())) {
      value(
          "name",
          () -> (type.getName() + type.descriptorString()).replaceAll("0x\\p{XDigit}{16}", "#"));
      value(
          "facts",
          () -> List.of(type.isHidden(), type.getModifiers(), type.getNestMembers().length));
      value("canonical", type::getCanonicalName);
      kind("by name", () -> Class.forName(type.getName()));
      kind("spy", () -> ((Supplier<?>) type.getConstructor().newInstance()).get());
    }
    kind("declaring", mate::getDeclaringClass);
    value("own name in a descriptor", () -> mate.getMethod("self").getReturnType());
    kind("itself in a descriptor", () -> inside.findStatic(mate, "self", methodType(mate)));
    value("data", () -> MethodHandles.classData(inside, "_", String.class));
    value("other package", () -> lookup.defineHiddenClass(bytes("own.Link0"), true));
  }

  @SuppressWarnings("removal")
  private static void restrictedPackage() throws Exception {
    Own loader = new Own();
    loader.loadClass("own.Link1");
    var link = loader.loadClass("own.User").getMethod("link");

    System.setSecurityManager(
        new SecurityManager() {
          @Override
          public void checkPackageAccess(String name) {
            if (name.equals("own")) {
              throw new SecurityException(name);
            }
          }

          @Override
          public void checkPermission(Permission permission) {}
        });
    value("restricted by name", () -> Class.forName("own.Link1", false, loader));
    value("from its own domain", () -> link.invoke(null));
  }

  private static byte[] bytes(String name) throws ClassNotFoundException {
    try (InputStream in =
        ClassLoader.getSystemResourceAsStream(name.replace('.', '/') + ".class")) {
      if (in == null) {
        throw new ClassNotFoundException(name);
      }
      return in.readAllBytes();
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
  }
}
