// options: -Xmx64m
// modes: int comp
import java.io.IOException;
import java.lang.reflect.Array;
import java.lang.reflect.InvocationTargetException;
import java.util.Arrays;
import java.util.function.IntFunction;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.objectweb.asm.Label;
import org.objectweb.asm.MethodVisitor;
import org.objectweb.asm.Opcodes;
import support.Assembly;
import support.Show;

/** Classes at the limits of the class file format (JVMS 4.11), and just past them. */
public class SizeLimits {
  static final int DEPTH = 1000;

  static Object run(String name) throws Throwable {
    try {
      return Class.forName(name).getMethod("run").invoke(null);
    } catch (InvocationTargetException e) {
      throw e.getCause();
    }
  }

  public static void main(String[] arguments) throws ClassNotFoundException {
    // From the top down, as loading them all at once would overflow the stack of either JVM.
    for (int i = 0; i < DEPTH; i++) {
      Class.forName("Level" + i, false, SizeLimits.class.getClassLoader());
    }
    for (String version : new String[] {"49", "61"}) {
      for (String name : Assembler.NAMES.split(" ")) {
        Show.kind(name + version, () -> run(name + version));
      }
    }
    Show.kind("Hierarchy", () -> run("Hierarchy"));
    Show.kind("Diamonds", () -> run("Diamonds"));
    Show.kind("TooNew", () -> run("TooNew"));
    Show.kind("Preview", () -> run("Preview"));
    Show.kind("255 dimensions", () -> Array.newInstance(int.class, new int[255]).getClass());
    Show.kind("256 dimensions", () -> Array.newInstance(int.class, new int[256]).getClass());
    Show.kind("largest array", () -> new long[Integer.MAX_VALUE].length);
    Show.kind("array past the heap", () -> new long[Integer.MAX_VALUE - 8].length);
  }

  public static class Assembler {
    static final String NAMES =
        "LongMethod ManyLocals ManyBranches DeepStack Parameters TooManyParameters Dimensions"
            + " TooManyDimensions Handlers NestedHandlers WideSwitch Members";
    static final String OBJECT = "java/lang/Object";
    static final String RUN = "public static run ()I";
    static String folder;

    static String each(int count, IntFunction<String> text) {
      return IntStream.range(0, count).mapToObj(text).collect(Collectors.joining());
    }

    public static void main(String[] arguments) throws IOException {
      folder = arguments[0];
      for (int version : new int[] {49, 61}) {
        code(version);
        signatures(version);
      }
      hierarchies();
      new Assembly(99, "public TooNew", OBJECT).writeTo(folder);
      new Assembly(0xffff << 16 | 61, "public Preview", OBJECT).writeTo(folder);
    }

    static Assembly type(int version, String name) {
      return new Assembly(version, "public " + name + version, OBJECT);
    }

    static void method(int version, String name, String code) throws IOException {
      type(version, name).method(RUN, code + "ireturn").writeTo(folder);
    }

    static void code(int version) throws IOException {
      method(version, "LongMethod", "iconst_0, nop, " + "iconst_1, iadd, ".repeat(32766));
      method(
          version,
          "ManyLocals",
          each(5000, i -> "ldc 'text, astore " + (65534 - 13 * i) + ", ")
              + "iconst_0, ifeq end, nop, end: aload 65534, invokevirtual java/lang/String length ()I, ");
      method(
          version,
          "ManyBranches",
          "iconst_0, istore 0, "
              + each(8000, i -> "iload 0, iflt l" + i + ", iinc 0 1, l" + i + ": ")
              + "iload 0, ");
      method(version, "DeepStack", "iconst_1, ".repeat(5000) + "iadd, ".repeat(4999));
      method(
          version,
          "Handlers",
          each(4000, i -> "catch s" + i + " h" + i + " h" + i + ", ")
              + "iconst_0, istore 0, "
              + each(4000, i -> "s" + i + ": aconst_null, athrow, h" + i + ": pop, iinc 0 1, ")
              + "iload 0, ");
      method(
          version,
          "NestedHandlers",
          each(1000, i -> "catch start h" + i + " h" + i + ", ")
              + "iconst_0, istore 0, start: aconst_null, "
              + each(1000, i -> "athrow, h" + i + ": iinc 0 1, ")
              + "pop, iload 0, ");
      Assembly wide = type(version, "WideSwitch");
      MethodVisitor method =
          wide.writer.visitMethod(
              Opcodes.ACC_PUBLIC | Opcodes.ACC_STATIC, "run", "()I", null, null);
      Label target = new Label();
      Label[] targets = new Label[16000];
      Arrays.fill(targets, target);
      method.visitLdcInsn(15999);
      method.visitTableSwitchInsn(0, 15999, target, targets);
      method.visitLabel(target);
      method.visitLdcInsn(7);
      method.visitInsn(Opcodes.IRETURN);
      method.visitMaxs(0, 0);
      wide.writeTo(folder);
    }

    static void signatures(int version) throws IOException {
      for (int count : new int[] {255, 256}) {
        String prefix = count == 255 ? "" : "TooMany";
        String sum = "sum (" + "I".repeat(count) + ")I";
        type(version, prefix + "Parameters")
            .method(
                "static " + sum,
                "iconst_0, " + each(count, i -> "iload " + i + ", iadd, ") + "ireturn")
            .method(
                RUN,
                each(count, i -> "sipush " + i + ", ")
                    + ("invokestatic " + prefix + "Parameters" + version + " " + sum + ", ireturn"))
            .writeTo(folder);
        method(
            version,
            prefix + "Dimensions",
            "iconst_2, anewarray " + "[".repeat(count - 1) + "I, arraylength, ");
      }
      Assembly members = type(version, "Members");
      for (int i = 0; i < 30_000; i++) {
        members.field("static m" + i + " Ljava/lang/Object;").field("m" + i + " J");
        members.method("static m" + i + " ()I", "sipush " + i + ", ireturn");
      }
      members.method(RUN, "invokestatic Members" + version + " m29999 ()I, ireturn");
      members.writeTo(folder);
    }

    static void hierarchies() throws IOException {
      for (int i = 0; i < DEPTH; i++) {
        String parent = i == 0 ? OBJECT : "Level" + (i - 1);
        String above = i == 0 ? "iconst_0" : "aload 0, invokespecial " + parent + " depth ()I";
        new Assembly(61, "public Level" + i, parent)
            .constructor(parent)
            .field("field" + i + " Ljava/lang/Object;")
            .method("public depth ()I", above + ", iconst_1, iadd, ireturn")
            .writeTo(folder);
      }
      String last = "Level" + (DEPTH - 1);
      new Assembly(61, "public Hierarchy", OBJECT)
          .method(
              RUN,
              ("new " + last + ", dup, invokespecial " + last + " <init> ()V, ")
                  + "checkcast Level500, invokevirtual Level0 depth ()I, ireturn")
          .writeTo(folder);
      // Each pair of interfaces extends both of the pair above.
      String[] pair = {};
      for (int i = 0; i < 16; i++) {
        for (String side : new String[] {"Left", "Right"}) {
          new Assembly(61, "interface abstract " + side + i, OBJECT, pair).writeTo(folder);
        }
        pair = new String[] {"Left" + i, "Right" + i};
      }
      new Assembly(61, "public Diamonds", OBJECT, pair)
          .method(RUN, "getstatic Diamonds absent I, ireturn")
          .writeTo(folder);
    }
  }
}
