import static java.lang.invoke.MethodType.methodType;
import static support.Show.hot;
import static support.Show.kind;
import static support.Show.value;

import java.lang.invoke.CallSite;
import java.lang.invoke.MethodHandle;
import java.lang.invoke.MethodHandleProxies;
import java.lang.invoke.MethodHandles;
import java.lang.invoke.MethodHandles.Lookup;
import java.lang.invoke.MethodType;
import java.lang.invoke.MutableCallSite;
import java.lang.invoke.SwitchPoint;
import java.lang.invoke.VarHandle;
import java.nio.ByteOrder;
import java.util.Collections;
import java.util.List;
import java.util.function.IntBinaryOperator;
import java.util.function.Supplier;
import org.objectweb.asm.ConstantDynamic;
import org.objectweb.asm.Handle;
import org.objectweb.asm.MethodVisitor;
import org.objectweb.asm.Opcodes;
import org.objectweb.asm.Type;
import support.Assembly;

/** Method handles, variable handles, dynamic constants and dynamic call sites. */
public class DynamicLinking {
  private static final Lookup LOOKUP = MethodHandles.lookup();
  private static final MutableCallSite SITE =
      new MutableCallSite(MethodHandles.constant(Object.class, "first"));

  private static long counter;
  private static int bootstraps;

  private volatile Object link;
  private byte small;

  interface Named {
    String name();

    default String greet() {
      return "hello " + secret();
    }

    private String secret() {
      return name();
    }
  }

  abstract static class Base implements Named {
    @Override
    public String toString() {
      return "base";
    }
  }

  static class Derived extends Base {
    @Override
    public String name() {
      return "derived";
    }

    @Override
    public String toString() {
      return name();
    }
  }

  static class Lazy {
    static int field = 3;

    static {
      System.out.println("Lazy initialises");
    }
  }

  record Sample(float real, long wide, char letter, String text) {}

  /** Writes the class Sites, whose methods each load one constant or call one site. */
  public static class Assembler {
    private static final String LOOKUP =
        "(Ljava/lang/invoke/MethodHandles$Lookup;Ljava/lang/String;";
    private static final String OBJECT = "Ljava/lang/Object;";
    private static final Handle CONSTANT =
        bootstrap("constant", LOOKUP + "Ljava/lang/Class;[" + OBJECT + ")" + OBJECT);
    private static final Handle CALL_SITE =
        bootstrap("site", LOOKUP + "Ljava/lang/invoke/MethodType;)Ljava/lang/invoke/CallSite;");

    public static void main(String[] arguments) throws Exception {
      Assembly sites = new Assembly(61, "public Sites", "java/lang/Object");
      Object wide = new ConstantDynamic("wide", "J", CONSTANT);
      Object flag = new ConstantDynamic("flag", "Z", CONSTANT);
      Type type = Type.getMethodType("(I)V");
      load(sites, "nested", new ConstantDynamic("list", OBJECT, CONSTANT, wide, flag, 1.5f, type));
      for (String name : List.of("nothing", "exception", "error")) {
        load(sites, name, new ConstantDynamic(name, OBJECT, CONSTANT));
      }
      load(sites, "mistyped", new ConstantDynamic("flag", "Ljava/lang/String;", CONSTANT));
      load(sites, "missingType", Type.getMethodType("(LNoSuch;)V"));
      load(sites, "field", new Handle(Opcodes.H_GETSTATIC, "java/lang/Byte", "SIZE", "I", false));
      load(sites, "missingMethod", bootstrap("noSuch", "()V"));
      load(sites, "privateMethod", bootstrap("sites", "()V"));
      load(sites, "notStatic", bootstrap("hashCode", "()I"));
      String of = "()Ljava/util/List;";
      load(
          sites, "wrongTag", new Handle(Opcodes.H_INVOKESTATIC, "java/util/List", "of", of, false));
      for (String name : List.of("mutable", "absent", "failing")) {
        MethodVisitor method = begin(sites, name);
        method.visitInvokeDynamicInsn(name, "()" + OBJECT, CALL_SITE);
        end(method);
      }
      sites.writeTo(arguments[0]);
      new Assembly(61, "public abstract interface Special", "java/lang/Object")
          .method(
              "public static hash (LSpecial;)I",
              "aload 0, invokespecial java/lang/Object hashCode ()I, ireturn")
          .writeTo(arguments[0]);
      new Assembly(61, "public Overrider", "java/lang/Object", "Special")
          .constructor("java/lang/Object")
          .method("public hashCode ()I", "iconst_0, ireturn")
          .writeTo(arguments[0]);
    }

    private static Handle bootstrap(String name, String descriptor) {
      return new Handle(Opcodes.H_INVOKESTATIC, "DynamicLinking", name, descriptor, false);
    }

    private static void load(Assembly sites, String name, Object constant) {
      MethodVisitor method = begin(sites, name);
      method.visitLdcInsn(constant);
      end(method);
    }

    private static MethodVisitor begin(Assembly sites, String name) {
      int flags = Opcodes.ACC_PUBLIC | Opcodes.ACC_STATIC;
      return sites.writer.visitMethod(flags, name, "()" + OBJECT, null, null);
    }

    private static void end(MethodVisitor method) {
      method.visitInsn(Opcodes.ARETURN);
      method.visitMaxs(0, 0);
    }
  }

  public static Object constant(Lookup lookup, String name, Class<?> type, Object... arguments) {
    bootstraps++;
    return switch (name) {
      case "wide" -> 1L << 40;
      case "flag" -> true;
      case "list" -> List.of(arguments);
      case "exception" -> throw new IllegalStateException("from a bootstrap");
      case "error" -> throw new AssertionError("from a bootstrap");
      default -> null;
    };
  }

  public static CallSite site(Lookup lookup, String name, MethodType type) throws Exception {
    bootstraps++;
    if (name.equals("failing")) {
      throw new Exception("checked");
    }
    return name.equals("mutable") ? SITE : null;
  }

  static String mix(int i, long j, float f, double d, String text, byte b, char c) {
    return i + " " + j + " " + f + " " + d + " " + text + " " + b + "\1\2" + c;
  }

  public static void main(String[] arguments) throws Throwable {
    lookups();
    adapters();
    variables();
    sites();
    specialCallsFromAnInterface();
    Sample sample = new Sample(Float.NaN, -1, 'x', null);
    hot(
        "record",
        () ->
            sample + " " + sample.hashCode() + sample.equals(new Sample(Float.NaN, -1, 'x', null)));
    long captured = counter;
    Supplier<Supplier<String>> curried = () -> () -> captured + new Derived().greet();
    hot("lambda", () -> curried.get().get());
  }

  private static void lookups() throws Throwable {
    MethodType text = methodType(String.class);
    Derived derived = new Derived();
    for (Class<?> owner : List.of(Named.class, Base.class, Derived.class)) {
      for (String name : List.of("name", "greet", "secret", "toString", "noSuch", "<clinit>")) {
        value(owner + name, () -> describe(LOOKUP.findVirtual(owner, name, text), derived));
      }
    }
    value("as static", () -> LOOKUP.findStatic(Derived.class, "name", text));
    Lookup inside = MethodHandles.privateLookupIn(Derived.class, LOOKUP);
    for (String name : List.of("toString", "greet", "name")) {
      kind(
          "special",
          () -> inside.findSpecial(Base.class, name, text, Derived.class).invoke(derived));
    }
    value("unreflected", () -> describe(LOOKUP.unreflect(Base.class.getMethod("greet")), derived));
    value("null receiver", () -> LOOKUP.findVirtual(Named.class, "name", text).invoke(null));
    value("null final", () -> LOOKUP.findVirtual(String.class, "trim", text).invoke(null));
    value(
        "constructor",
        () -> LOOKUP.findConstructor(Derived.class, methodType(void.class)).invoke());
    value("abstract", () -> LOOKUP.findConstructor(Base.class, methodType(void.class)).invoke());
    value("private", () -> LOOKUP.findConstructor(Math.class, methodType(void.class)));
    value(
        "clone",
        () ->
            LOOKUP.findVirtual(int[].class, "clone", methodType(Object.class)).invoke(new int[2]));
    value("no field", () -> LOOKUP.findGetter(Lazy.class, "field", long.class));
    kind("static field", () -> LOOKUP.findGetter(Lazy.class, "field", int.class));
    kind("final field", () -> LOOKUP.findSetter(Sample.class, "wide", long.class));
    MethodHandle getter = LOOKUP.findStaticGetter(Lazy.class, "field", int.class);
    System.out.println("found");
    value("getter", getter::invokeWithArguments);
    MethodHandle forName =
        LOOKUP.findStatic(Class.class, "forName", methodType(Class.class, String.class));
    value("caller-sensitive", () -> forName.invoke("DynamicLinking"));
    for (String name : List.of("invoke", "invokeExact")) {
      var reflected = MethodHandle.class.getMethod(name, Object[].class);
      value("reflected", () -> reflected.invoke(getter, (Object) new Object[0]));
      value("unreflected", () -> LOOKUP.unreflect(reflected).invoke(getter));
      value(
          "found",
          () ->
              LOOKUP.findVirtual(MethodHandle.class, name, methodType(long.class)).invoke(getter));
    }
    kind(
        "basic",
        () -> LOOKUP.findVirtual(MethodHandle.class, "invokeBasic", methodType(int.class)));
  }

  private static String describe(MethodHandle handle, Object receiver) throws Throwable {
    return LOOKUP.revealDirect(handle) + " gives " + handle.invoke(receiver);
  }

  private static void adapters() throws Throwable {
    MethodType type =
        MethodType.fromMethodDescriptorString("(IJFDLjava/lang/String;BC)Ljava/lang/String;", null);
    MethodHandle mix = LOOKUP.findStatic(DynamicLinking.class, "mix", type);
    hot("exact", () -> (String) mix.invokeExact(-1, 2L, 3f, 4d, "five", (byte) -6, '7'));
    hot("converted", () -> mix.invoke('a', 2, 3L, 4f, null, Byte.valueOf("6"), '7'));
    value("inexact", () -> mix.invokeExact(1));
    MethodHandle bound = MethodHandles.insertArguments(mix, 1, 2L, 3f, 4d, "bound");
    value("spread", () -> bound.invokeWithArguments(1, (byte) 2, '3'));
    MethodHandle divide =
        LOOKUP.findStatic(Math.class, "floorDiv", methodType(int.class, int.class, int.class));
    MethodHandle fallback =
        MethodHandles.dropArguments(MethodHandles.constant(int.class, -1), 0, Throwable.class);
    MethodHandle caught = MethodHandles.catchException(divide, ArithmeticException.class, fallback);
    hot("caught", () -> (int) caught.invokeExact(7, 0) + (int) caught.invokeExact(7, 2));
    value(
        "as interface",
        () ->
            MethodHandleProxies.asInterfaceInstance(IntBinaryOperator.class, divide)
                .applyAsInt(9, 2));
    MethodHandle sum = LOOKUP.findStatic(Integer.class, "sum", divide.type());
    MethodHandle times = MethodHandles.constant(int.class, 100);
    value(
        "loop",
        () -> MethodHandles.countedLoop(times, MethodHandles.zero(int.class), sum).invoke());
    MethodHandle widest = MethodHandles.identity(Object[].class).asCollector(Object[].class, 253);
    value(
        "widest",
        () -> ((Object[]) widest.invokeWithArguments(Collections.nCopies(253, "x")))[252]);
    SwitchPoint point = new SwitchPoint();
    MethodHandle guarded = point.guardWithTest(sum, divide);
    hot("valid", () -> (int) guarded.invokeExact(8, 2));
    SwitchPoint.invalidateAll(new SwitchPoint[] {point});
    hot("invalid", () -> (int) guarded.invokeExact(8, 2));
  }

  private static void variables() throws Throwable {
    value("module", VarHandle.class::getModule);
    DynamicLinking object = new DynamicLinking();
    VarHandle link = LOOKUP.findVarHandle(DynamicLinking.class, "link", Object.class);
    VarHandle small = LOOKUP.findVarHandle(DynamicLinking.class, "small", byte.class);
    VarHandle total = LOOKUP.findStaticVarHandle(DynamicLinking.class, "counter", long.class);
    VarHandle element = MethodHandles.arrayElementVarHandle(Object[].class);
    VarHandle view = MethodHandles.byteArrayViewVarHandle(int[].class, ByteOrder.BIG_ENDIAN);
    hot("swap", () -> link.compareAndSet(object, object.link, new int[1]));
    hot("add", () -> (long) total.getAndAdd(1L << 33) + (1L << 33) == counter);
    value("byte", () -> small.getAndBitwiseOr(object, (byte) -128) + " " + object.small);
    value("unsupported", () -> link.getAndAdd(object, 1));
    value("no object", () -> link.get((DynamicLinking) null));
    value("wrong element", () -> element.getAndSet(new String[1], 0, 1));
    value("past the end", () -> element.getAcquire(new String[1], 1));
    value("view", () -> view.get(new byte[] {0, 1, 2, 3, 4}, 1));
    value("misaligned", () -> view.getVolatile(new byte[8], 1));
    value("exact", () -> (int) total.withInvokeExactBehavior().get());
    value("as handle", () -> total.toMethodHandle(VarHandle.AccessMode.GET_OPAQUE).invoke());
    value(
        "reflected",
        () -> VarHandle.class.getMethod("get", Object[].class).invoke(total, (Object) null));
  }

  private static void sites() throws Throwable {
    String names =
        "nested nothing exception error mistyped missingType field missingMethod privateMethod"
            + " notStatic wrongTag absent failing";
    for (String name : names.split(" ")) {
      MethodHandle method = generated(name);
      for (int attempt = 0; attempt < 2; attempt++) {
        if (name.equals("wrongTag")) {
          kind(name, () -> method.invokeExact());
        } else {
          value(name, () -> method.invokeExact());
        }
      }
      System.out.println(bootstraps + " bootstraps");
    }
    MethodHandle mutable = generated("mutable");
    hot("mutable", () -> mutable.invokeExact());
    SITE.setTarget(MethodHandles.constant(Object.class, "second"));
    hot("relinked", () -> mutable.invokeExact());
  }

  private static void specialCallsFromAnInterface() throws Throwable {
    Class<?> special = Class.forName("Special");
    // This cast lets any object pass for an interface, as bytecode may.
    MethodHandle hash =
        MethodHandles.explicitCastArguments(
            LOOKUP.findStatic(special, "hash", methodType(int.class, special)),
            methodType(int.class, Object.class));
    Object overrider = Class.forName("Overrider").getConstructor().newInstance();
    hot(
        "own receiver",
        () -> (int) hash.invokeExact(overrider) == System.identityHashCode(overrider));
    hot("foreign receiver", () -> (int) hash.invokeExact((Object) "text"));
  }

  private static MethodHandle generated(String name) throws ReflectiveOperationException {
    return LOOKUP.findStatic(Class.forName("Sites"), name, methodType(Object.class));
  }
}
