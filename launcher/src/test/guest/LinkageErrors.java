// modes: int comp
import java.io.IOException;
import java.io.InputStream;
import java.io.UncheckedIOException;
import java.lang.invoke.MethodHandles;
import java.lang.reflect.InvocationTargetException;
import java.util.Set;
import support.Assembly;
import support.Show;

/** Access control, sealed classes, loader constraints and verification, with their messages. */
public class LinkageErrors {
  static final String OBJECT = "java/lang/Object";

  /** Defines its own copies of some classes, and leaves the rest to the application's loader. */
  static class Copying extends ClassLoader {
    final Set<String> own;

    Copying(String... own) {
      super("copying", LinkageErrors.class.getClassLoader());
      this.own = Set.of(own);
    }

    @Override
    protected Class<?> loadClass(String name, boolean resolve) throws ClassNotFoundException {
      Class<?> type = findLoadedClass(name);
      if (type != null) {
        return type;
      }
      return own.contains(name) ? define(name, name) : super.loadClass(name, resolve);
    }

    Class<?> define(String name, String file) {
      byte[] bytes = read(file);
      return defineClass(name, bytes, 0, bytes.length);
    }
  }

  static byte[] read(String name) {
    try (InputStream in = ClassLoader.getSystemResourceAsStream(name + ".class")) {
      return in.readAllBytes();
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
  }

  static Object run(Class<?> type) throws Throwable {
    try {
      return type.getMethod("run").invoke(null);
    } catch (InvocationTargetException e) {
      throw e.getCause();
    }
  }

  /** Leaves out the identity hashes of loaders and modules. */
  static void show(String label, Show.Value value) {
    for (int attempt = 0; attempt < 2; attempt++) {
      String outcome;
      try {
        outcome = String.valueOf(value.get());
      } catch (Throwable thrown) {
        outcome = thrown + (thrown.getCause() == null ? "" : " caused by " + thrown.getCause());
      }
      System.out.println(label + ": " + outcome.replaceAll("@(0x)?\\p{XDigit}+", "@"));
    }
  }

  static void showEach(String names) {
    for (String name : names.split(" ")) {
      show(name, () -> run(Class.forName(name)));
    }
  }

  static void constraints() throws ClassNotFoundException {
    for (String name : "Calls Reads Overrides Implements Inherits".split(" ")) {
      Copying loader = new Copying("Token", name);
      Class.forName("Token");
      loader.loadClass("Token");
      show(name, () -> run(loader.loadClass(name)));
    }
    Copying late = new Copying("Token", "Calls");
    show("before its own is loaded", () -> run(late.loadClass("Calls")));
    show("loading its own", () -> late.loadClass("Token"));
    show("sharing it", () -> run(new Copying("Calls").loadClass("Calls")));
    show("defined twice", () -> late.define("Calls", "Calls"));
    show("wrong name", () -> late.define("Other", "Calls"));
    show("split package", () -> run(new Copying("Neighbour").loadClass("Neighbour")));
    show("split sealed", () -> new Copying("Permitted").loadClass("Permitted"));
  }

  static class Failing {
    static int value = Integer.parseInt("x");
  }

  public static void main(String[] arguments) throws Exception {
    showEach("UsesHiddenClass UsesHiddenArray UsesPrivate UsesProtected UsesPackageField");
    showEach("UsesInternal ExtendsInternal ExtendsAccessor ExtendsHidden ImplementsHidden");
    showEach("ExtendsFinal ExtendsInterface ImplementsClass OverridesFinal Cycle");
    showEach("Permitted Intruder SealedIntruder Neighbour FalseNestmate Orphan");
    showEach("InheritedConstructor StaticAsInstance SetsFinal CallsAbstract");
    showEach("WrongReceiver ObjectMethodOfInterface PrivateOfInterface SpecialOfInterface");
    for (String name : "Forges ForgesOld ExtendsForger ClonesOther".split(" ")) {
      Show.kind(name, () -> run(Class.forName(name)));
    }
    // A descriptor that spells a hidden class's name denotes the ordinary class of that name.
    Show.kind(
        "hidden namesake", () -> MethodHandles.lookup().defineHiddenClass(read("Selfish"), true));
    Show.value("ordinary namesake", () -> Class.forName("Selfish").getName());
    constraints();
    show("failed initialiser", () -> Failing.value);
  }

  public static class Assembler {
    static final String RUN = "public static run ()Ljava/lang/Object;";
    static final String DONE = "ldc 'done, areturn";
    static final String PASS = "pass (LToken;)V";
    static final String NEW_OBJECT =
        "new java/lang/Object, dup, invokespecial java/lang/Object <init> ()V, ";
    static String folder;

    public static void main(String[] arguments) throws IOException {
      folder = arguments[0];
      access();
      supertypes();
      receivers();
      verification();
      constraints();
    }

    static void user(String name, String code) throws IOException {
      new Assembly(61, "public " + name, OBJECT).method(RUN, code + ", " + DONE).writeTo(folder);
    }

    static void subtype(String name, String superName, String... interfaces) throws IOException {
      new Assembly(61, "public " + name, superName, interfaces).method(RUN, DONE).writeTo(folder);
    }

    static void access() throws IOException {
      new Assembly(61, "p/Hidden", OBJECT).writeTo(folder);
      new Assembly(61, "interface abstract p/HiddenFace", OBJECT).writeTo(folder);
      new Assembly(61, "public abstract p/Owner", OBJECT)
          .constructor(OBJECT)
          .field("static count I")
          .field("public static final LIMIT I")
          .method("private static secret ()V", "return")
          .method("protected static guarded ()V", "return")
          .method("public final fixed ()V", "return")
          .method("public abstract open ()V", "")
          .writeTo(folder);
      new Assembly(61, "public p/Heir", "p/Owner").writeTo(folder);
      user("UsesHiddenClass", "ldc Lp/Hidden;");
      user("UsesHiddenArray", "ldc [[Lp/Hidden;");
      user("UsesPrivate", "invokestatic p/Owner secret ()V");
      user("UsesProtected", "invokestatic p/Owner guarded ()V");
      user("UsesPackageField", "getstatic p/Heir count I");
      user("UsesInternal", "ldc Ljdk/internal/misc/VM;");
      user("InheritedConstructor", "new p/Heir, invokespecial p/Heir <init> ()V");
      user("StaticAsInstance", "aconst_null, getfield p/Heir LIMIT I");
      user("SetsFinal", "iconst_1, putstatic p/Heir LIMIT I");
      user("Neighbour", "ldc LLinkageErrors$Copying;");
      for (String[] claim : new String[][] {{"FalseNestmate", "p/Owner"}, {"Orphan", "Absent"}}) {
        Assembly claimant = new Assembly(61, "public " + claim[0], OBJECT);
        claimant.writer.visitNestHost(claim[1]);
        claimant.method(RUN, "invokestatic p/Owner secret ()V, " + DONE).writeTo(folder);
      }
      new Assembly(61, "public CallsAbstract", "p/Owner")
          .method(
              "<init> ()V",
              "aload 0, dup, invokespecial p/Owner <init> ()V, invokespecial p/Owner open ()V, return")
          .method(RUN, "new CallsAbstract, invokespecial CallsAbstract <init> ()V, " + DONE)
          .writeTo(folder);
    }

    static void supertypes() throws IOException {
      subtype("ExtendsInternal", "jdk/internal/misc/VM");
      subtype("ExtendsAccessor", "jdk/internal/reflect/MagicAccessorImpl");
      subtype("ExtendsHidden", "p/Hidden");
      subtype("ImplementsHidden", OBJECT, "p/HiddenFace");
      subtype("ExtendsFinal", "java/lang/String");
      subtype("ExtendsInterface", "java/lang/Runnable");
      subtype("ImplementsClass", OBJECT, "java/lang/Thread");
      subtype("Cycle", "CycleBack");
      subtype("CycleBack", "Cycle");
      new Assembly(61, "public OverridesFinal", "p/Owner")
          .method("public fixed ()V", "return")
          .writeTo(folder);
      Assembly sealed = new Assembly(61, "public Sealed", OBJECT);
      sealed.writer.visitPermittedSubclass("Permitted");
      sealed.writeTo(folder);
      subtype("Permitted", "Sealed");
      subtype("Intruder", "Sealed");
      subtype("SealedIntruder", OBJECT, "java/lang/constant/ConstantDesc");
    }

    /** The verifier lets any object pass for an interface. */
    static void receivers() throws IOException {
      user(
          "WrongReceiver",
          "ldc 'text, invokeinterface java/util/List stream ()Ljava/util/stream/Stream;");
      user("ObjectMethodOfInterface", "ldc 'text, invokeinterface java/lang/Runnable hashCode ()I");
      for (String[] call : new String[][] {{"Private", "interface"}, {"Special", "special"}}) {
        String name = call[0] + "OfInterface";
        new Assembly(61, "public interface abstract " + name, OBJECT)
            .method("private own ()V", "return")
            .method(RUN, "ldc 'text, invoke" + call[1] + " " + name + " own ()V interface, " + DONE)
            .writeTo(folder);
      }
    }

    static void verification() throws IOException {
      String forgery = "iconst_1, areturn";
      new Assembly(61, "public Forges", OBJECT).method(RUN, forgery).writeTo(folder);
      new Assembly(49, "public ForgesOld", OBJECT).method(RUN, forgery).writeTo(folder);
      subtype("ExtendsForger", "Forges");
      user("ClonesOther", NEW_OBJECT + "invokevirtual java/lang/Object clone ()Ljava/lang/Object;");
      new Assembly(61, "public Selfish", OBJECT)
          .field("number J")
          .method("static read (LSelfish;)J", "aload 0, getfield Selfish number J, lreturn")
          .writeTo(folder);
    }

    static void constraints() throws IOException {
      new Assembly(61, "public Token", OBJECT).writeTo(folder);
      new Assembly(61, "public interface abstract Passing", OBJECT)
          .method("public abstract " + PASS, "")
          .writeTo(folder);
      new Assembly(61, "public Keeper", OBJECT)
          .field("public static token LToken;")
          .method("public static give (LToken;)V", "return")
          .method("public " + PASS, "return")
          .writeTo(folder);
      user("Calls", "aconst_null, invokestatic Keeper give (LToken;)V");
      user("Reads", "getstatic Keeper token LToken;");
      new Assembly(61, "public Overrides", "Keeper")
          .method("public " + PASS, "return")
          .method(RUN, DONE)
          .writeTo(folder);
      new Assembly(61, "public Implements", OBJECT, "Passing")
          .method("public " + PASS, "return")
          .method(RUN, DONE)
          .writeTo(folder);
      subtype("Inherits", "Keeper", "Passing");
    }
  }
}
