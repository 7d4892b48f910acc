// modes: int mixed comp stress deopt

import java.io.IOException;
import java.util.ArrayList;
import java.util.List;
import support.Assembly;
import support.Show;

/** Bytecode that javac does not write: stack shuffles, subroutines, wide forms, narrow stores. */
public class Instructions {
  static final StringBuilder LOG = new StringBuilder();
  static byte[] garbage;

  /** Allocates, so that a stressed collector moves what the caller has on its operand stack. */
  static Object fresh(int number) {
    garbage = new byte[number];
    return new StringBuilder().append(number);
  }

  static void log(Object value) {
    LOG.append(value).append(' ');
  }

  static void log(long value) {
    LOG.append(value).append("L ");
  }

  static void log(double value) {
    LOG.append(value).append("d ");
  }

  static void log(int value) {
    LOG.append(value).append("i ");
  }

  static void log(float value) {
    LOG.append(value).append("f ");
  }

  static String logged(Runnable code) {
    LOG.setLength(0);
    code.run();
    return LOG.toString();
  }

  public static void main(String[] arguments) {
    Show.hot("shuffles", () -> logged(() -> Written.shuffles(true)));
    Show.hot("shuffles in one block", () -> logged(() -> Written.shuffles(false)));
    Show.hot("locals", () -> logged(Written::locals));
    Show.hot("constants", () -> logged(Written::constants));
    Show.hot("narrow stores", () -> logged(() -> Written.narrow(2)));
    Show.hot("narrow stores", () -> logged(() -> Written.narrow(70000)));
    Show.hot("narrow stores", () -> logged(() -> Written.narrow(-32769)));
    for (int divisor : new int[] {7, 0}) {
      Show.hot("subroutines", () -> logged(() -> Written.subroutines(divisor)));
    }
    Show.hot("stale operand", () -> Written.staleOperand(5));
    Show.hot("loop over a full stack", () -> Written.loopOverStack(40));
    Show.value("long loop over a full stack", () -> Written.loopOverStack(200_000));
    Show.hot("irreducible", () -> Written.irreducible(30) + " " + Written.irreducible(31));
    Show.hot(
        "resumed", () -> Written.resume(0) + " " + Written.resume(1) + " " + Written.resume(2));
    Show.hot("references", () -> Written.references(null, "") + " " + Written.references("", ""));
    Show.hotKind("unbalanced exit", () -> Written.exitUnowned(new Object()));
    Show.hot("monitor", () -> Written.holdsBetween(new Object()));
  }

  /** Writes the real {@link Written}. */
  public static class Assembler {
    /** Each form: the instruction, the stack before and the stack after, bottom first. */
    static final String[] SHUFFLES = {
      "pop AI A",
      "pop IA I",
      "pop2 AAI A",
      "pop2 AJ A",
      "pop2 AD A",
      "swap AI IA",
      "swap FA AF",
      "swap AA AA",
      "dup A AA",
      "dup F FF",
      "dup_x1 AI IAI",
      "dup_x1 IA AIA",
      "dup_x2 AIF FAIF",
      "dup_x2 IFA AIFA",
      "dup_x2 JA AJA",
      "dup2 AI AIAI",
      "dup2 J JJ",
      "dup2 D DD",
      "dup2_x1 AIA IAAIA",
      "dup2_x1 FAI AIFAI",
      "dup2_x1 AJ JAJ",
      "dup2_x2 AIFA FAAIFA",
      "dup2_x2 AID DAID",
      "dup2_x2 JAI AIJAI",
      "dup2_x2 DJ JDJ"
    };

    static final String TYPES = "IJFDA";

    public static void main(String[] folder) throws IOException {
      Assembly written = new Assembly(49, "super Written", "java/lang/Object");
      // Past 255 constants, ldc becomes ldc_w.
      for (int i = 0; i < 300; i++) {
        written.writer.newConst(1_000_000 + i);
      }
      written
          .constructor("java/lang/Object")
          .method("static shuffles (Z)V", shuffles())
          .method("static locals ()V", locals())
          .method("static constants ()V", constants())
          .method("static narrow (I)V", narrow(written))
          // The four idle slots make up for ASM, which leaves jsr_w out of the maximum stack size.
          .method(
              "static subroutines (I)V",
              """
              catch try end handler, lconst_0, lconst_0, pop2, pop2
              try: bipush 100, iload 0, idiv, invokestatic Instructions log (I)V
              end: ldc 3L, jsr outer, jsr_w far, invokestatic Instructions log (J)V, goto_w done
              handler: astore 1, ldc 4L, jsr outer, pop2
              aload 1, invokestatic Instructions log (Ljava/lang/Object;)V
              done: nop, return
              far: astore 3, iinc 0 2, ret 3
              outer: astore 2, iinc 0 1, jsr inner, ret 2
              inner: astore 300, iload 0, invokestatic Instructions fresh (I)Ljava/lang/Object;
              invokestatic Instructions log (Ljava/lang/Object;)V, ret 300
              """)
          .method(
              "static staleOperand (I)I",
              "iload 0, iinc 0 3, iload 0, iconst_1, istore 0, iload 0, iadd, imul, ireturn")
          .method(
              "static loopOverStack (I)J",
              """
              iconst_3, invokestatic Instructions fresh (I)Ljava/lang/Object;, lconst_1
              loop: iload 0, i2l, ladd, iinc 0 -1, iload 0, ifgt loop
              lstore 1, invokevirtual java/lang/Object toString ()Ljava/lang/String;
              invokevirtual java/lang/String hashCode ()I, i2l, lload 1, lmul, lreturn
              """)
          .method(
              "static irreducible (I)I",
              """
              iconst_1, istore 1, iload 0, iconst_1, iand, ifeq second
              first: iload 1, iconst_3, imul, istore 1
              second: iinc 1 7, iinc 0 -1, iload 0, ifge first, iload 1, ireturn
              """)
          .method(
              "static resume (I)I",
              """
              iconst_1, istore 1, iconst_0, istore 2, iconst_2, istore 3
              iload 0, iconst_1, if_icmpeq inside, iload 0, iconst_2, if_icmpeq after
              outer: iconst_0, istore 3
              inner: iload 1, iconst_3, imul, istore 1
              inside: iinc 1 7, iinc 3 1, iload 3, iconst_5, if_icmplt inner
              after: iload 1, iload 2, ixor, istore 1, iinc 2 1, iload 2, iconst_4, if_icmplt outer
              iload 1, ireturn
              """)
          .method(
              "static references (Ljava/lang/Object;Ljava/lang/Object;)I",
              """
              iconst_0, istore 2, aload 0, ifnull a, iinc 2 1
              a: aload 0, ifnonnull b, iinc 2 2
              b: aload 0, aload 1, if_acmpeq c, iinc 2 4
              c: aload 0, aload 1, if_acmpne d, iinc 2 8
              d: aload 0, instanceof java/lang/String, iload 2, iconst_4, ishl, ior, ireturn
              """)
          .method(
              "static exitUnowned (Ljava/lang/Object;)I", "aload 0, monitorexit, iconst_0, ireturn")
          .method(
              "static holdsBetween (Ljava/lang/Object;)I",
              """
              aload 0, monitorenter, aload 0, invokestatic java/lang/Thread holdsLock (Ljava/lang/Object;)Z
              aload 0, monitorexit, aload 0, invokestatic java/lang/Thread holdsLock (Ljava/lang/Object;)Z
              isub, ireturn
              """)
          .writeTo(folder[0]);
    }

    /** With a true argument, each shuffle has block boundaries on both sides. */
    static String shuffles() {
      List<String> code = new ArrayList<>(List.of("iload 0, ifeq plain"));
      for (boolean split : new boolean[] {true, false}) {
        for (String shuffle : SHUFFLES) {
          String[] parts = shuffle.split(" ");
          for (char type : parts[1].toCharArray()) {
            code.add(push(type, code.size()));
          }
          String jump = split ? "goto l%1$d, l%1$d: nop" : "nop";
          code.add(jump.formatted(code.size()));
          code.add(parts[0]);
          code.add(jump.formatted(code.size()));
          new StringBuilder(parts[2]).reverse().chars().forEach(type -> code.add(log((char) type)));
        }
        code.add(split ? "return, plain: nop" : "return");
      }
      return String.join(",", code);
    }

    /** Stores and loads each type in the short, plain and wide forms. */
    static String locals() {
      List<String> code = new ArrayList<>();
      for (char type : TYPES.toCharArray()) {
        char prefix = "ilfda".charAt(TYPES.indexOf(type));
        for (int local : new int[] {0, 1, 2, 3, 4, 255, 256, 1000}) {
          code.add(push(type, local + 1));
          code.add(prefix + "store " + local);
          code.add(push('A', 1) + ", pop");
          if (type == 'I') {
            code.add("iinc %1$d -128, iinc %1$d 32767".formatted(local));
          }
          code.add(prefix + "load " + local);
          code.add(log(type));
        }
      }
      return String.join(",", code) + ", return";
    }

    static String constants() {
      List<String> code = new ArrayList<>();
      String[] constants = {
        "iconst_m1;iconst_0;iconst_1;iconst_2;iconst_3;iconst_4;iconst_5;bipush -128;sipush -32768;"
            + "ldc 1000001;ldc -2147483648",
        "lconst_0;lconst_1;ldc -9223372036854775808L",
        "fconst_0;fconst_1;fconst_2;ldc -0.0f",
        "dconst_0;dconst_1;ldc 4.9e-324d",
        "aconst_null;ldc 'text"
      };
      for (int type = 0; type < constants.length; type++) {
        for (String constant : constants[type].split(";")) {
          code.add(constant + "," + log(TYPES.charAt(type)));
        }
      }
      return String.join(",", code) + ", ldc [LWritten;, " + log('A') + ", return";
    }

    /** Sends an int through each narrow static, field, element and return value. */
    static String narrow(Assembly written) {
      List<String> code = new ArrayList<>();
      for (String narrow : List.of("Z boolean b", "B byte b", "C char c", "S short s")) {
        Object[] words = narrow.split(" ");
        written
            .field("static shared %1$s".formatted(words))
            .field("own %1$s".formatted(words))
            .method("static result (I)%1$s".formatted(words), "iload 0, ireturn");
        code.add(
            """
            iload 0, putstatic Written shared %1$s, getstatic Written shared %1$s, LOG
            new Written, dup, invokespecial Written <init> ()V, dup
            iload 0, putfield Written own %1$s, getfield Written own %1$s, LOG
            iconst_1, newarray %2$s, dup, iconst_0, iload 0, %3$sastore, iconst_0, %3$saload, LOG
            iload 0, invokestatic Written result (I)%1$s, LOG"""
                .formatted(words)
                .replace("LOG", log('I')));
      }
      return String.join(",", code) + ", return";
    }

    static String push(char type, int number) {
      return switch (type) {
        case 'A' -> "sipush " + number + ", invokestatic Instructions fresh (I)Ljava/lang/Object;";
        case 'I' -> "sipush " + -number;
        case 'J' -> "ldc " + number * 0x100000001L + "L";
        case 'F' -> "ldc " + number + ".5f";
        default -> "ldc " + number + ".1d";
      };
    }

    static String log(char type) {
      return "invokestatic Instructions log (" + (type == 'A' ? "Ljava/lang/Object;" : type) + ")V";
    }
  }
}

/** Stands in, for javac, for the class that the assembler writes. */
class Written {
  static native void shuffles(boolean split);

  static native void locals();

  static native void constants();

  static native void narrow(int value);

  static native void subroutines(int divisor);

  static native int staleOperand(int value);

  static native long loopOverStack(int count);

  static native int irreducible(int count);

  static native int resume(int state);

  static native int references(Object a, Object b);

  static native int exitUnowned(Object lock);

  static native int holdsBetween(Object lock);
}
