// modes: int mixed comp stress deopt

import java.io.IOException;
import support.Assembly;
import support.Show;

/** Method selection, classes that changed after their callers were compiled, and initialisation. */
public class Linkage {
  static class Secretive {
    private String name() {
      return "private";
    }

    String ask() {
      return name();
    }
  }

  static class Open extends Secretive {
    public String name() {
      return "public";
    }
  }

  interface General {
    default String name() {
      return "general";
    }

    static String helper() {
      return "static";
    }
  }

  interface Specific extends General {
    @Override
    default String name() {
      return secret() + " over " + General.super.name();
    }

    private String secret() {
      return "specific";
    }
  }

  static class NamesSpecific implements Specific {}

  static class NamesGeneral extends NamesSpecific implements General {}

  static class Plain implements General {}

  static class Inherited {
    public String name() {
      return "class";
    }
  }

  static class ClassWins extends Inherited implements Specific {}

  static class Shape {
    int sides() {
      return 0;
    }
  }

  static class Triangle extends Shape {
    @Override
    int sides() {
      return 3 + super.sides();
    }
  }

  static Shape late() {
    return new Triangle();
  }

  /** The only subclass is loaded while the loop runs, after a compiler may have assumed none. */
  static int sidesWithLateSubclass() throws ReflectiveOperationException {
    Shape shape = new Shape();
    int sum = 0;
    for (int i = 0; i < 100_000; i++) {
      sum += shape.sides();
      if (i == 90_000) {
        shape = (Shape) Class.forName("Linkage$Square").getDeclaredConstructor().newInstance();
      }
    }
    return sum;
  }

  static class Square extends Shape {
    @Override
    int sides() {
      return 4;
    }
  }

  static int announce(String name) {
    System.out.println("  initialising " + name);
    return name.length();
  }

  interface WithoutDefault {
    int FIELD = announce("WithoutDefault");
  }

  interface WithDefault {
    int OTHER = announce("WithDefault");

    default void method() {}
  }

  static class Parent {
    static final String CONSTANT = "constant";
    static int inherited = announce("Parent");
  }

  static class Child extends Parent implements WithoutDefault, WithDefault {
    static int own = announce("Child");
  }

  static class Failing {
    static int value = 1 / announce("");
  }

  static class FailingChild extends Failing {}

  static class Erring {
    static int value = fail();

    static int fail() {
      throw new AssertionError("not wrapped");
    }
  }

  static class Chicken {
    static int value = Egg.value + 1;
  }

  static class Egg {
    static int value = Chicken.value + 10;
  }

  /**
   * Gets hot while its own initialiser runs, so a static final is read before and after it is set.
   */
  static class Early {
    static final int BEFORE = sum();
    static final int LATE = announce("Early");
    static final int AFTER = sum();

    static int sum() {
      int sum = 0;
      for (int i = 0; i < 20_000; i++) {
        sum += late();
      }
      return sum;
    }

    static int late() {
      return LATE;
    }
  }

  static void selection() throws ReflectiveOperationException {
    Show.value("late subclass", Linkage::sidesWithLateSubclass);
    Show.hot("super call", () -> late().sides());
    Show.hot("private", () -> new Open().ask() + " " + new Open().name());
    General[] receivers = {new NamesGeneral(), new Plain(), new ClassWins(), new NamesSpecific()};
    for (General receiver : receivers) {
      Show.hot("default", () -> receiver.name() + " " + General.helper());
    }
    Show.hot("default through a class", () -> new NamesGeneral().name());
    for (String name : new String[] {"b.Foreign", "a.Returned", "b.Transitive", "b.Old", "b.New"}) {
      Object receiver = Class.forName(name).getConstructor().newInstance();
      Show.hot("package-private " + name, receiver::toString);
    }
  }

  /** HotSpot's interpreter throws a subclass of the specified error here. */
  static boolean clashIsRefused() {
    try {
      ((Left) new Unimplemented()).clash();
      return false;
    } catch (IncompatibleClassChangeError e) {
      return true;
    }
  }

  static void changedClasses() {
    Show.hot("not reached", () -> Changed.staticOrNothing(false));
    Show.hotKind("now an instance method", () -> Changed.staticOrNothing(true));
    Show.hotKind("now a static method", () -> new Drifted().becomesStatic());
    Show.hotKind("now an instance field", () -> Drifted.staticField);
    Show.hotKind("now a static field", () -> new Drifted().instanceField);
    Show.hotKind("now final", () -> new Drifted().becomesFinal = 1);
    Show.hotKind("now private", () -> new Drifted().becomesPrivate());
    Show.hotKind("no method", () -> new Drifted().removed());
    Show.hotKind("no field", () -> new Drifted().removedField);
    Show.hotKind("now abstract", () -> new BecomesAbstract());
    Show.value("no implementation", () -> ((Left) new Unimplemented()).required());
    Show.hotKind("still none", () -> ((Left) new Unimplemented()).required());
    Show.value("none in the class", () -> new Unimplemented().required());
    Show.value("abstract again", () -> ((Object) new Withdrawn()).hashCode());
    Show.hot("two defaults", Linkage::clashIsRefused);
    Show.hotKind("no interface", () -> Changed.callAsLeft(new Object()));
    Show.hotKind("no class", () -> Changed.missing());
    Show.kind("native", () -> Drifted.unbound());
  }

  static void initialisation() {
    Show.value("constant", () -> Child.CONSTANT);
    Show.value("array and literal", () -> new Child[1].length + Child.class.getName());
    Show.value("inherited", () -> Child.inherited);
    Show.value("own", () -> Child.own);
    Show.value("interface field", () -> Child.FIELD);
    Show.value("failure", () -> Failing.value);
    Show.hotKind("failure again", () -> Failing.value);
    Show.hotKind("subclass of a failure", () -> new FailingChild());
    Show.value("error", () -> Erring.value);
    Show.value("cycle", () -> Chicken.value + " " + Egg.value);
    Show.value("early", () -> Early.BEFORE + " " + Early.AFTER);
  }

  public static void main(String[] arguments) throws ReflectiveOperationException {
    selection();
    changedClasses();
    initialisation();
  }

  /** Writes the classes in packages, and replaces those below by their changed forms. */
  public static class Assembler {
    static final String OBJECT = "java/lang/Object";
    static final String NAME = "name ()Ljava/lang/String;";
    static final String ONE = "iconst_1, ireturn";

    public static void main(String[] arguments) throws IOException {
      String folder = arguments[0];
      named("a/Base", OBJECT, "")
          .method(
              "public toString ()Ljava/lang/String;",
              "aload 0, invokevirtual a/Base " + NAME + ", areturn")
          .writeTo(folder);
      named("b/Foreign", "a/Base", "public ").writeTo(folder);
      named("a/Returned", "b/Foreign", "public ").writeTo(folder);
      named("a/Widened", "a/Base", "public ").writeTo(folder);
      named("a/Narrowed", "a/Widened", "").writeTo(folder);
      named(50, "b/Old", "a/Narrowed", "public ").writeTo(folder);
      named("b/New", "a/Narrowed", "public ").writeTo(folder);
      named("b/Transitive", "a/Widened", "public ").writeTo(folder);

      new Assembly(61, "Drifted", OBJECT)
          .constructor(OBJECT)
          .field("staticField I")
          .field("static instanceField I")
          .field("final becomesFinal I")
          .method("becomesInstance ()I", ONE)
          .method("static becomesStatic ()I", ONE)
          .method("private becomesPrivate ()I", ONE)
          .method("static native unbound ()I", "")
          .writeTo(folder);
      new Assembly(61, "abstract BecomesAbstract", OBJECT).constructor(OBJECT).writeTo(folder);
      new Assembly(61, "abstract Withdrawing", OBJECT)
          .constructor(OBJECT)
          .method("public abstract hashCode ()I", "")
          .writeTo(folder);
      new Assembly(61, "Withdrawn", "Withdrawing").constructor("Withdrawing").writeTo(folder);
      new Assembly(61, "interface abstract Right", OBJECT)
          .method("public clash ()I", ONE)
          .writeTo(folder);
      new Assembly(61, "Unimplemented", OBJECT, "Left", "Right")
          .constructor(OBJECT)
          .writeTo(folder);
      new Assembly(61, "Changed", OBJECT)
          .method(
              "static staticOrNothing (Z)I",
              "iload 0, ifeq no, invokestatic Drifted becomesInstance ()I, ireturn, no: " + ONE)
          .method(
              "static callAsLeft (Ljava/lang/Object;)I",
              "aload 0, invokeinterface Left clash ()I, ireturn")
          .method("static missing ()I", "invokestatic Missing method ()I, ireturn")
          .writeTo(folder);
    }

    static Assembly named(String name, String superName, String access) {
      return named(61, name, superName, access);
    }

    static Assembly named(int version, String name, String superName, String access) {
      return new Assembly(version, "public " + name, superName)
          .constructor(superName)
          .method(access + NAME, "ldc '" + name + ", areturn");
    }
  }
}

class Changed {
  static native int staticOrNothing(boolean reach);

  static native int callAsLeft(Object receiver);

  static native int missing();
}

class Drifted {
  static int staticField;
  int instanceField;
  int becomesFinal;
  int removedField;

  static native int unbound();

  native int becomesStatic();

  native int becomesPrivate();

  native int removed();
}

class BecomesAbstract {}

interface Left {
  int required();

  default int clash() {
    return 0;
  }
}

class Unimplemented implements Left {
  @Override
  public native int required();
}

class Withdrawn {}
