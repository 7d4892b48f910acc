package dev.inlay.jit.emit;

import static org.objectweb.asm.Opcodes.*;

import dev.inlay.jit.ir.HostMethod;
import dev.inlay.runtime.memory.Memory;
import dev.inlay.runtime.methodarea.Kind;
import dev.inlay.runtime.natives.binding.Intrinsic;
import dev.inlay.runtime.thread.VmThread;
import org.objectweb.asm.MethodVisitor;
import org.objectweb.asm.Type;

/** The small steps that templates are made of. A guest reference is a host {@code long}. */
final class Assembler extends MethodVisitor {
  static final String THREAD = Type.getInternalName(VmThread.class);
  static final String CALL_DESCRIPTOR = "(L" + THREAD + ";JJJJ)J";
  static final int FIRST_ARGUMENT = 4;

  private static final String MEMORY = Type.getInternalName(Memory.class);

  private static final String UNSAFE = "jdk/internal/misc/Unsafe";

  Assembler(MethodVisitor target) {
    super(ASM9, target);
  }

  static Type hostType(Kind kind) {
    return switch (kind) {
      case LONG, REFERENCE -> Type.LONG_TYPE;
      case FLOAT -> Type.FLOAT_TYPE;
      case DOUBLE -> Type.DOUBLE_TYPE;
      default -> Type.INT_TYPE;
    };
  }

  void self() {
    visitVarInsn(ALOAD, 0);
  }

  void thread() {
    visitVarInsn(ALOAD, 1);
  }

  /** Pushes fp plus an offset. */
  void frameAddress(int offset) {
    visitVarInsn(LLOAD, 2);
    addOffset(offset);
  }

  void addOffset(long offset) {
    if (offset != 0) {
      constant(Kind.LONG, offset);
      visitInsn(LADD);
    }
  }

  void constant(int value) {
    if (value >= -1 && value <= 5) {
      visitInsn(ICONST_0 + value);
    } else if (value == (short) value) {
      visitIntInsn(value == (byte) value ? BIPUSH : SIPUSH, value);
    } else {
      visitLdcInsn(value);
    }
  }

  void constant(Kind kind, long bits) {
    if (kind == Kind.INT) {
      constant((int) bits);
    } else if (kind == Kind.FLOAT) {
      visitLdcInsn(Float.intBitsToFloat((int) bits));
    } else if (kind == Kind.DOUBLE) {
      visitLdcInsn(Double.longBitsToDouble(bits));
    } else if (bits == 0 || bits == 1) {
      visitInsn(LCONST_0 + (int) bits);
    } else {
      visitLdcInsn(bits);
    }
  }

  /** Starts a load or a store. Its address comes next. */
  void memory() {
    visitFieldInsn(GETSTATIC, MEMORY, "UNSAFE", "L" + UNSAFE + ";");
    visitInsn(ACONST_NULL);
  }

  /** Starts a load or a store at fp plus an offset. */
  void frameSlot(int offset) {
    memory();
    frameAddress(offset);
  }

  /** Replaces an address with the value there. */
  void load(Kind kind) {
    visitMethodInsn(
        INVOKEVIRTUAL,
        UNSAFE,
        "get" + memoryName(kind),
        "(Ljava/lang/Object;J)" + memoryType(kind),
        false);
  }

  /** Takes an address and a value. */
  void store(Kind kind) {
    visitMethodInsn(
        INVOKEVIRTUAL,
        UNSAFE,
        "put" + memoryName(kind),
        "(Ljava/lang/Object;J" + memoryType(kind) + ")V",
        false);
  }

  void fence(String name) {
    visitMethodInsn(INVOKESTATIC, MEMORY, name, "()V", false);
  }

  /** Turns a value into the bits that a slot or an argument holds. */
  void toBits(Kind kind) {
    if (kind == Kind.FLOAT) {
      visitMethodInsn(INVOKESTATIC, "java/lang/Float", "floatToRawIntBits", "(F)I", false);
    } else if (kind == Kind.DOUBLE) {
      visitMethodInsn(INVOKESTATIC, "java/lang/Double", "doubleToRawLongBits", "(D)J", false);
    }
    if (kind == Kind.INT || kind == Kind.FLOAT) {
      visitInsn(I2L);
    }
  }

  void fromBits(Kind kind) {
    if (kind == Kind.INT || kind == Kind.FLOAT) {
      visitInsn(L2I);
    }
    if (kind == Kind.FLOAT) {
      visitMethodInsn(INVOKESTATIC, "java/lang/Float", "intBitsToFloat", "(I)F", false);
    } else if (kind == Kind.DOUBLE) {
      visitMethodInsn(INVOKESTATIC, "java/lang/Double", "longBitsToDouble", "(J)D", false);
    }
  }

  void call(HostMethod method) {
    visitMethodInsn(INVOKESTATIC, method.owner(), method.name(), method.descriptor(), false);
  }

  void call(Class<?> owner, String name) {
    call(HostMethod.of(owner, name, Intrinsic.Effect.WRITES));
  }

  void threadField(String name, String descriptor) {
    thread();
    visitFieldInsn(GETFIELD, THREAD, name, descriptor);
  }

  private static String memoryName(Kind kind) {
    return switch (kind) {
      case BOOLEAN, BYTE -> "Byte";
      case CHAR -> "Char";
      case SHORT -> "Short";
      case INT -> "Int";
      case FLOAT -> "Float";
      case DOUBLE -> "Double";
      default -> "Long";
    };
  }

  private static char memoryType(Kind kind) {
    return kind == Kind.BOOLEAN ? 'B' : kind == Kind.REFERENCE ? 'J' : kind.descriptor;
  }
}
