// javac: -parameters
import static support.Show.hot;
import static support.Show.value;

import java.lang.annotation.ElementType;
import java.lang.annotation.Inherited;
import java.lang.annotation.Retention;
import java.lang.annotation.RetentionPolicy;
import java.lang.annotation.Target;
import java.lang.reflect.Array;
import java.lang.reflect.Field;
import java.lang.reflect.Method;
import java.util.Arrays;
import java.util.List;
import java.util.Map;
import java.util.concurrent.Callable;

/** Classes, members, annotations and arrays as {@code java.lang.reflect} shows them. */
public class CoreReflection {
  @Retention(RetentionPolicy.RUNTIME)
  @Inherited
  @interface Mark {
    long[] value() default {1L << 40, 2};
  }

  @Retention(RetentionPolicy.RUNTIME)
  @interface Mixed {
    float real();

    double wide();

    char letter();

    String text();

    Class<?> type();

    ElementType constant();

    Mark nested();
  }

  @Retention(RetentionPolicy.RUNTIME)
  @Target(ElementType.TYPE_USE)
  @interface Use {
    int value();
  }

  sealed interface Shape permits Point, Sign {
    default String greet() {
      return secret();
    }

    private String secret() {
      return "shape";
    }
  }

  record Point(@Mark(3) int x, @Use(1) List<String> names) implements Shape {}

  enum Sign implements Shape {
    PLUS {
      @Override
      public String greet() {
        return "plus";
      }
    }
  }

  @Mark
  abstract static class Base<T extends Comparable<T>> implements @Use(2) Callable<T> {
    static final String CONSTANT = "constant";
    protected volatile @Use(3) Map<T, ? super int[]> map;
    private final byte small = Byte.parseByte("-3");

    Base() {}

    @Mixed(
        real = 1.5f,
        wide = -0.0,
        letter = '\u20ac',
        text = "a\0\ud83d\ude00",
        type = int[].class,
        constant = ElementType.FIELD,
        nested = @Mark(7))
    abstract <E extends Exception> @Use(4) T pick(@Mark final int index, T... rest) throws E;

    private String who() {
      return "base";
    }
  }

  static final class Derived extends Base<String> {
    Derived(int divisor) {
      System.out.println(1 / divisor);
    }

    @Override
    String pick(int index, String... rest) {
      return rest[index];
    }

    @Override
    public String call() {
      return "called";
    }

    public String who() {
      return "derived";
    }
  }

  static class Broken {
    static final int VALUE = Integer.parseInt("x");

    static void touch() {}
  }

  private static final List<Object> BOXES =
      Arrays.asList(
          true, (byte) -1, 'a', (short) -2, (1 << 24) + 1, -(1L << 53) - 1, .5f, .25, "", null);

  static String all(
      boolean z, byte b, char c, short s, int i, long j, float f, double d, Object o) {
    return "" + z + b + c + s + i + j + f + d + o;
  }

  static char letter() {
    return '\uffff';
  }

  public static void main(String[] arguments) throws Exception {
    types();
    names();
    members();
    calls();
    arrays();
  }

  private static void types() {
    class Local {}

    Class<?>[] types = {
      int.class, void.class, int[][].class, Object.class, Object[].class, Cloneable.class,
      Shape.class, Shape[].class, Point.class, Sign.class, Sign.PLUS.getClass(), Base.class,
      Derived[].class, Mark.class, Local.class, new Object() {}.getClass(), CoreReflection.class
    };
    for (Class<?> type : types) {
      value(
          type.getName(),
          () ->
              new Object[] {
                type.toGenericString(), type.getModifiers(), type.getSuperclass(),
                type.getInterfaces(), type.getComponentType(), type.getSimpleName(),
                type.getCanonicalName(), type.getDeclaringClass(), type.getEnclosingClass(),
                type.getEnclosingMethod(), type.getNestHost(), type.getNestMembers().length,
                type.getPermittedSubclasses(), type.getRecordComponents(), type.getEnumConstants(),
                type.getSigners(), type.getModule().getName(), type.getClassLoader() == null
              });
      StringBuilder relations = new StringBuilder();
      for (Class<?> other : types) {
        relations.append(type.isAssignableFrom(other) ? '1' : '0');
      }
      for (Object object : new Object[] {null, 1, new int[0][], Sign.PLUS, new Sign[0]}) {
        relations.append(type.isInstance(object) ? 'y' : 'n');
      }
      System.out.println(relations);
    }
    value("declared", () -> sorted(CoreReflection.class.getDeclaredClasses()));
    value("assignable from null", () -> Object.class.isAssignableFrom(null));
  }

  private static void names() {
    String deepest = "[".repeat(255) + "I";
    String[] names = {
      "",
      "int",
      "[I",
      "[V",
      "[",
      "[L;",
      "[II",
      "I[",
      "[[Ljava.lang.String;",
      "[Ljava.lang.String",
      "[Ljava/lang/String;",
      "Ljava.lang.String;",
      "java/lang/String",
      "java..lang",
      ".a",
      "a.",
      "a;b",
      "[Lno.Such;",
      "[L[I;",
      "no.Such",
      "java.lang.NoSuch",
      "\u20ac",
      deepest,
      "[" + deepest,
      null
    };
    for (String name : names) {
      value("forName " + name, () -> Class.forName(name));
      value("boot " + name, () -> Class.forName(name, false, null));
    }
    value("deeper", () -> Array.newInstance(Class.forName(deepest), 1));
    String broken = Broken.class.getName();
    value("loaded", () -> Class.forName(broken, false, CoreReflection.class.getClassLoader()));
    value("initialised", () -> Broken.class.getDeclaredMethod("touch").invoke(null));
  }

  private static void members() throws Exception {
    for (Class<?> type :
        List.of(Base.class, Derived.class, Point.class, Shape.class, int[].class)) {
      value("fields", type::getDeclaredFields);
      value("methods", () -> sorted(type.getDeclaredMethods()));
      value("constructors", type::getDeclaredConstructors);
      value("annotations", type::getAnnotations);
      value("interfaces", type::getAnnotatedInterfaces);
    }
    Method pick = Base.class.getDeclaredMethod("pick", int.class, Comparable[].class);
    Mixed mixed = pick.getAnnotation(Mixed.class);
    value("generic", pick::toGenericString);
    value("parameters", pick::getParameters);
    value("their annotations", pick::getParameterAnnotations);
    value("result", pick::getAnnotatedReturnType);
    value("numbers", () -> List.of(mixed.real(), mixed.wide(), (int) mixed.letter()));
    value(
        "others",
        () -> List.of(mixed.text().hashCode(), mixed.type(), mixed.constant(), mixed.nested()));
    value("field type", () -> Base.class.getDeclaredField("map").getAnnotatedType());
    for (var component : Point.class.getRecordComponents()) {
      value("component", () -> List.of(component.getAccessor(), component.getAnnotatedType()));
      value("its annotations", component::getAnnotations);
    }
    value("no injected fields", () -> sorted(Class.class.getDeclaredFields()));
    Derived derived = new Derived(1);
    for (Field field : Base.class.getDeclaredFields()) {
      value("get", () -> field.get(derived));
      field.setAccessible(true);
      value("set", () -> set(field, derived, (byte) 9));
    }
    Field x = Point.class.getDeclaredField("x");
    x.setAccessible(true);
    value("record field", () -> set(x, new Point(1, null), 2));
    value("closed", () -> String.class.getDeclaredField("value").trySetAccessible());
  }

  private static void calls() throws Exception {
    Derived derived = new Derived(1);
    Method pick = Base.class.getDeclaredMethod("pick", int.class, Comparable[].class);
    for (Object index : BOXES) {
      value("pick " + index, () -> pick.invoke(derived, index, new String[] {"a"}));
    }
    value("no receiver", () -> pick.invoke(null, 0, null));
    value("wrong receiver", () -> pick.invoke("", 0, null));
    value("too few", () -> pick.invoke(derived));
    value("wrong type", () -> pick.invoke(derived, 0, ""));
    value("private", () -> Base.class.getDeclaredMethod("who").invoke(derived));
    value("interface", () -> Callable.class.getMethod("call").invoke(derived));
    value("default", () -> Shape.class.getMethod("greet").invoke(new Point(1, null)));
    value("overridden", () -> Shape.class.getMethod("greet").invoke(Sign.PLUS));
    value("private default", () -> Shape.class.getDeclaredMethod("secret").invoke(Sign.PLUS));
    value("on an array", () -> Object.class.getMethod("getClass").invoke(new int[0]));
    value("char", () -> (int) (char) CoreReflection.class.getDeclaredMethod("letter").invoke(null));
    value("abstract", () -> Base.class.getDeclaredConstructor().newInstance());
    value("throwing", () -> Derived.class.getDeclaredConstructor(int.class).newInstance(0));
    value("inaccessible", () -> Math.class.getDeclaredConstructor().newInstance());
    for (Method method : CoreReflection.class.getDeclaredMethods()) {
      if (method.getName().equals("all")) {
        // Past 15 calls the JDK generates an accessor class.
        hot("all", () -> method.invoke(null, true, (byte) -1, 'c', (byte) -2, 'd', -4, 5L, 6f, 7));
      }
    }
    var constructor = Point.class.getDeclaredConstructors()[0];
    hot("construct", () -> constructor.newInstance((short) 4, List.of("n")));
  }

  private static void arrays() {
    Class<?>[] components = {
      boolean.class,
      byte.class,
      char.class,
      short.class,
      int.class,
      long.class,
      float.class,
      double.class,
      Number.class
    };
    for (Class<?> component : components) {
      Object array = Array.newInstance(component, 1);
      for (Object box : BOXES) {
        value(
            component + " takes " + box,
            () -> {
              Array.set(array, 0, box);
              return Array.get(array, 0);
            });
      }
      value("as short", () -> Array.getShort(array, 0));
      value("as float", () -> Array.getFloat(array, 0));
      value(
          "from char",
          () -> {
            Array.setChar(array, 0, 'x');
            return array;
          });
      value("past the end", () -> Array.get(array, 1));
    }
    value("length of null", () -> Array.getLength(null));
    value("length of text", () -> Array.getLength(""));
    value("negative", () -> Array.newInstance(int.class, -1));
    value("void", () -> Array.newInstance(void.class, 1));
    value("nested", () -> Array.newInstance(int[].class, 2, 1));
    value("nested negative", () -> Array.newInstance(int.class, 0, -2));
    value("no dimensions", () -> Array.newInstance(int.class));
  }

  private static Object set(Field field, Object object, Object value) throws Exception {
    field.set(object, value);
    return field.get(object);
  }

  private static List<String> sorted(Object[] members) {
    return Arrays.stream(members).map(Object::toString).sorted().toList();
  }
}
