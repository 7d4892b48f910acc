// modes: int comp
import java.io.IOException;
import java.io.InputStream;
import java.lang.reflect.InvocationTargetException;
import support.Assembly;
import support.Show;

/** The corners of the two verifiers, and the odd code that they let through. */
public class Verification {
  static final String NEW = "new java/lang/Object, ";
  static final String INIT = "invokespecial java/lang/Object <init> ()V, ";
  static final String DONE = "ldc 'done, areturn";
  static final String EITHER = "iconst_1, ifeq other, %s, goto join, other: %s, join: ";

  /** Bodies of {@code static Object run()}, which have no stack maps. */
  static final String[] BODIES = {
    DONE,
    "iconst_1, areturn",
    "aconst_null, pop",
    "lconst_1, pop, " + DONE,
    "iconst_1, lconst_1, dup_x1, " + DONE,
    "lconst_1, lstore 0, iconst_1, istore 1, lload 0, " + DONE,
    "lconst_1, lstore 1, lconst_1, lstore 0, lload 1, " + DONE,
    NEW + "areturn",
    NEW + "dup, dup, " + INIT + INIT + DONE,
    NEW
        + "dup, astore 0, "
        + INIT
        + "aload 0, invokevirtual java/lang/Object hashCode ()I, "
        + DONE,
    NEW + "dup, monitorenter, monitorexit, " + DONE,
    "new java/lang/String, " + INIT + DONE,
    "iconst_1, newarray int, iconst_0, laload, " + DONE,
    "iconst_1, newarray int, iconst_0, aaload, areturn",
    "iconst_1, newarray boolean, iconst_0, baload, " + DONE,
    "iconst_1, newarray int, invokeinterface java/lang/Runnable run ()V, " + DONE,
    "iconst_1, anewarray [I, invokeinterface java/lang/Runnable run ()V, " + DONE,
    "aconst_null, checkcast Absent, areturn",
    "aconst_null, checkcast Absent, athrow",
    "aconst_null, checkcast Absent, invokeinterface java/lang/Runnable run ()V, " + DONE,
    DONE + ", iconst_1, areturn",
    EITHER.formatted("iconst_1", "aconst_null") + DONE,
    EITHER.formatted("iconst_1, istore 0", "aconst_null, astore 0") + "aload 0, areturn",
    EITHER.formatted("ldc 'a", "aconst_null, checkcast Absent") + "areturn",
    EITHER.formatted("iconst_1, newarray int", "iconst_1, newarray long") + "arraylength, " + DONE,
    EITHER.formatted("iconst_1, anewarray [I", "iconst_1, anewarray [J") + "arraylength, " + DONE,
    EITHER.formatted(
            "aconst_null, checkcast java/lang/Long", "aconst_null, checkcast java/lang/Byte")
        + "invokevirtual java/lang/Number intValue ()I, "
        + DONE,
    "catch from to to java/lang/String, from: " + DONE + ", to: areturn",
    "catch from to to, aconst_null, astore 0, from: iconst_1, istore 0, nop, to: aload 0, areturn",
    // Subroutines.
    "ldc 'kept, astore 1, jsr s, aload 1, astore 2, iconst_1, istore 1, jsr s, aload 2, areturn,"
        + " s: astore 0, ret 0",
    "ldc 'a, astore 1, jsr s, aload 1, areturn, s: astore 0, iconst_1, istore 1, ret 0",
    "ldc 'below, jsr s, areturn, s: swap, dup_x1, pop, goto t, t: dup, astore 0, astore 1, ret 1",
    "jsr s, " + DONE + ", s: astore 0, jsr t, aconst_null, areturn, t: pop, ret 0",
    "jsr s, " + DONE + ", s: astore 0, jsr s, ret 0",
    "jsr s, " + DONE + ", s: astore 0, aload 0, areturn",
    "jsr s, ret 0, s: astore 0, ret 0",
    "jsr s, " + DONE + ", s: astore 0, iconst_1, ifeq t, ret 0, t: ret 0",
    NEW + "dup, jsr s, " + INIT + "areturn, s: astore 0, ret 0",
    "jsr s, "
        + DONE
        + ", catch a b h, s: astore 0, a: iconst_1, istore 0, b: "
        + DONE
        + ", h: ret 0",
    "s: " + DONE + ", jsr s",
    "goto last, s: astore 0, ret 0, last: jsr s",
  };

  /** Bodies that are given stack maps, in which some stack slots are top. */
  static final String[] MAPPED = {
    EITHER.formatted("ldc 4096", "ldc 'a") + "invokestatic java/lang/System gc ()V, " + DONE,
    EITHER.formatted("ldc 'a", "ldc 4096") + "invokestatic java/lang/System gc ()V, " + DONE,
    EITHER.formatted("lconst_1, ldc 'wide", "ldc 'a, fconst_1, ldc 'narrow") + "areturn",
    EITHER.formatted("iconst_1", "ldc 'a") + "pop, " + DONE,
  };

  static class Single extends ClassLoader {
    Object run(String name, int version) throws Throwable {
      try (InputStream in = getSystemResourceAsStream(name + ".class")) {
        byte[] bytes = in.readAllBytes();
        bytes[7] = (byte) version;
        return defineClass(name, bytes, 0, bytes.length).getMethod("run").invoke(null);
      } catch (InvocationTargetException e) {
        return "runs and throws " + e.getCause().getClass().getName();
      }
    }
  }

  public static void main(String[] arguments) {
    for (int version = 49; version <= 51; version++) {
      show("Bare", BODIES, version);
      show("Mapped", MAPPED, version);
    }
  }

  static void show(String prefix, String[] bodies, int version) {
    for (int i = 0; i < bodies.length; i++) {
      String name = prefix + i;
      Show.kind(version + " " + bodies[i], () -> new Single().run(name, version));
    }
  }

  public static class Assembler {
    public static void main(String[] arguments) throws IOException {
      write("Bare", BODIES, 49, arguments[0]);
      write("Mapped", MAPPED, 51, arguments[0]);
    }

    static void write(String prefix, String[] bodies, int version, String folder)
        throws IOException {
      for (int i = 0; i < bodies.length; i++) {
        Assembly type = new Assembly(version, "public " + prefix + i, "java/lang/Object");
        if (version < 50) {
          type.writer.setFlags(0);
        }
        type.method("public static run ()Ljava/lang/Object;", bodies[i]).writeTo(folder);
      }
    }
  }
}
