package dev.inlay.runtime.classfile;

import static dev.inlay.runtime.classfile.Opcodes.AALOAD;
import static dev.inlay.runtime.classfile.Opcodes.AASTORE;
import static dev.inlay.runtime.classfile.Opcodes.ACONST_NULL;
import static dev.inlay.runtime.classfile.Opcodes.ALOAD;
import static dev.inlay.runtime.classfile.Opcodes.ANEWARRAY;
import static dev.inlay.runtime.classfile.Opcodes.ARRAYLENGTH;
import static dev.inlay.runtime.classfile.Opcodes.ASTORE;
import static dev.inlay.runtime.classfile.Opcodes.ATHROW;
import static dev.inlay.runtime.classfile.Opcodes.BALOAD;
import static dev.inlay.runtime.classfile.Opcodes.BASTORE;
import static dev.inlay.runtime.classfile.Opcodes.BIPUSH;
import static dev.inlay.runtime.classfile.Opcodes.CALOAD;
import static dev.inlay.runtime.classfile.Opcodes.CASTORE;
import static dev.inlay.runtime.classfile.Opcodes.D2F;
import static dev.inlay.runtime.classfile.Opcodes.D2I;
import static dev.inlay.runtime.classfile.Opcodes.D2L;
import static dev.inlay.runtime.classfile.Opcodes.DADD;
import static dev.inlay.runtime.classfile.Opcodes.DALOAD;
import static dev.inlay.runtime.classfile.Opcodes.DASTORE;
import static dev.inlay.runtime.classfile.Opcodes.DCMPG;
import static dev.inlay.runtime.classfile.Opcodes.DCMPL;
import static dev.inlay.runtime.classfile.Opcodes.DCONST_0;
import static dev.inlay.runtime.classfile.Opcodes.DCONST_1;
import static dev.inlay.runtime.classfile.Opcodes.DDIV;
import static dev.inlay.runtime.classfile.Opcodes.DLOAD;
import static dev.inlay.runtime.classfile.Opcodes.DMUL;
import static dev.inlay.runtime.classfile.Opcodes.DNEG;
import static dev.inlay.runtime.classfile.Opcodes.DREM;
import static dev.inlay.runtime.classfile.Opcodes.DSTORE;
import static dev.inlay.runtime.classfile.Opcodes.DSUB;
import static dev.inlay.runtime.classfile.Opcodes.DUP;
import static dev.inlay.runtime.classfile.Opcodes.F2D;
import static dev.inlay.runtime.classfile.Opcodes.F2I;
import static dev.inlay.runtime.classfile.Opcodes.F2L;
import static dev.inlay.runtime.classfile.Opcodes.FADD;
import static dev.inlay.runtime.classfile.Opcodes.FALOAD;
import static dev.inlay.runtime.classfile.Opcodes.FASTORE;
import static dev.inlay.runtime.classfile.Opcodes.FCMPG;
import static dev.inlay.runtime.classfile.Opcodes.FCMPL;
import static dev.inlay.runtime.classfile.Opcodes.FCONST_0;
import static dev.inlay.runtime.classfile.Opcodes.FCONST_1;
import static dev.inlay.runtime.classfile.Opcodes.FCONST_2;
import static dev.inlay.runtime.classfile.Opcodes.FDIV;
import static dev.inlay.runtime.classfile.Opcodes.FLOAD;
import static dev.inlay.runtime.classfile.Opcodes.FMUL;
import static dev.inlay.runtime.classfile.Opcodes.FNEG;
import static dev.inlay.runtime.classfile.Opcodes.FREM;
import static dev.inlay.runtime.classfile.Opcodes.FSTORE;
import static dev.inlay.runtime.classfile.Opcodes.FSUB;
import static dev.inlay.runtime.classfile.Opcodes.GETFIELD;
import static dev.inlay.runtime.classfile.Opcodes.GETSTATIC;
import static dev.inlay.runtime.classfile.Opcodes.GOTO;
import static dev.inlay.runtime.classfile.Opcodes.GOTO_W;
import static dev.inlay.runtime.classfile.Opcodes.I2B;
import static dev.inlay.runtime.classfile.Opcodes.I2C;
import static dev.inlay.runtime.classfile.Opcodes.I2D;
import static dev.inlay.runtime.classfile.Opcodes.I2F;
import static dev.inlay.runtime.classfile.Opcodes.I2L;
import static dev.inlay.runtime.classfile.Opcodes.I2S;
import static dev.inlay.runtime.classfile.Opcodes.IADD;
import static dev.inlay.runtime.classfile.Opcodes.IALOAD;
import static dev.inlay.runtime.classfile.Opcodes.IAND;
import static dev.inlay.runtime.classfile.Opcodes.IASTORE;
import static dev.inlay.runtime.classfile.Opcodes.ICONST_0;
import static dev.inlay.runtime.classfile.Opcodes.ICONST_1;
import static dev.inlay.runtime.classfile.Opcodes.ICONST_2;
import static dev.inlay.runtime.classfile.Opcodes.ICONST_3;
import static dev.inlay.runtime.classfile.Opcodes.ICONST_4;
import static dev.inlay.runtime.classfile.Opcodes.ICONST_5;
import static dev.inlay.runtime.classfile.Opcodes.ICONST_M1;
import static dev.inlay.runtime.classfile.Opcodes.IDIV;
import static dev.inlay.runtime.classfile.Opcodes.IFEQ;
import static dev.inlay.runtime.classfile.Opcodes.IFGE;
import static dev.inlay.runtime.classfile.Opcodes.IFGT;
import static dev.inlay.runtime.classfile.Opcodes.IFLE;
import static dev.inlay.runtime.classfile.Opcodes.IFLT;
import static dev.inlay.runtime.classfile.Opcodes.IFNE;
import static dev.inlay.runtime.classfile.Opcodes.IFNONNULL;
import static dev.inlay.runtime.classfile.Opcodes.IFNULL;
import static dev.inlay.runtime.classfile.Opcodes.IF_ACMPEQ;
import static dev.inlay.runtime.classfile.Opcodes.IF_ACMPNE;
import static dev.inlay.runtime.classfile.Opcodes.IF_ICMPEQ;
import static dev.inlay.runtime.classfile.Opcodes.IF_ICMPGE;
import static dev.inlay.runtime.classfile.Opcodes.IF_ICMPGT;
import static dev.inlay.runtime.classfile.Opcodes.IF_ICMPLE;
import static dev.inlay.runtime.classfile.Opcodes.IF_ICMPLT;
import static dev.inlay.runtime.classfile.Opcodes.IF_ICMPNE;
import static dev.inlay.runtime.classfile.Opcodes.ILOAD;
import static dev.inlay.runtime.classfile.Opcodes.IMUL;
import static dev.inlay.runtime.classfile.Opcodes.INEG;
import static dev.inlay.runtime.classfile.Opcodes.INSTANCEOF;
import static dev.inlay.runtime.classfile.Opcodes.INVOKEDYNAMIC;
import static dev.inlay.runtime.classfile.Opcodes.INVOKEINTERFACE;
import static dev.inlay.runtime.classfile.Opcodes.INVOKESPECIAL;
import static dev.inlay.runtime.classfile.Opcodes.INVOKESTATIC;
import static dev.inlay.runtime.classfile.Opcodes.INVOKEVIRTUAL;
import static dev.inlay.runtime.classfile.Opcodes.IOR;
import static dev.inlay.runtime.classfile.Opcodes.IREM;
import static dev.inlay.runtime.classfile.Opcodes.ISHL;
import static dev.inlay.runtime.classfile.Opcodes.ISHR;
import static dev.inlay.runtime.classfile.Opcodes.ISTORE;
import static dev.inlay.runtime.classfile.Opcodes.ISUB;
import static dev.inlay.runtime.classfile.Opcodes.IUSHR;
import static dev.inlay.runtime.classfile.Opcodes.IXOR;
import static dev.inlay.runtime.classfile.Opcodes.JSR;
import static dev.inlay.runtime.classfile.Opcodes.JSR_W;
import static dev.inlay.runtime.classfile.Opcodes.L2D;
import static dev.inlay.runtime.classfile.Opcodes.L2F;
import static dev.inlay.runtime.classfile.Opcodes.L2I;
import static dev.inlay.runtime.classfile.Opcodes.LADD;
import static dev.inlay.runtime.classfile.Opcodes.LALOAD;
import static dev.inlay.runtime.classfile.Opcodes.LAND;
import static dev.inlay.runtime.classfile.Opcodes.LASTORE;
import static dev.inlay.runtime.classfile.Opcodes.LCMP;
import static dev.inlay.runtime.classfile.Opcodes.LCONST_0;
import static dev.inlay.runtime.classfile.Opcodes.LCONST_1;
import static dev.inlay.runtime.classfile.Opcodes.LDC;
import static dev.inlay.runtime.classfile.Opcodes.LDC2_W;
import static dev.inlay.runtime.classfile.Opcodes.LDC_W;
import static dev.inlay.runtime.classfile.Opcodes.LDIV;
import static dev.inlay.runtime.classfile.Opcodes.LLOAD;
import static dev.inlay.runtime.classfile.Opcodes.LMUL;
import static dev.inlay.runtime.classfile.Opcodes.LNEG;
import static dev.inlay.runtime.classfile.Opcodes.LOOKUPSWITCH;
import static dev.inlay.runtime.classfile.Opcodes.LOR;
import static dev.inlay.runtime.classfile.Opcodes.LREM;
import static dev.inlay.runtime.classfile.Opcodes.LSHL;
import static dev.inlay.runtime.classfile.Opcodes.LSHR;
import static dev.inlay.runtime.classfile.Opcodes.LSTORE;
import static dev.inlay.runtime.classfile.Opcodes.LSUB;
import static dev.inlay.runtime.classfile.Opcodes.LUSHR;
import static dev.inlay.runtime.classfile.Opcodes.LXOR;
import static dev.inlay.runtime.classfile.Opcodes.MONITORENTER;
import static dev.inlay.runtime.classfile.Opcodes.MONITOREXIT;
import static dev.inlay.runtime.classfile.Opcodes.MULTIANEWARRAY;
import static dev.inlay.runtime.classfile.Opcodes.NEW;
import static dev.inlay.runtime.classfile.Opcodes.NEWARRAY;
import static dev.inlay.runtime.classfile.Opcodes.NOP;
import static dev.inlay.runtime.classfile.Opcodes.POP;
import static dev.inlay.runtime.classfile.Opcodes.POP2;
import static dev.inlay.runtime.classfile.Opcodes.PUTFIELD;
import static dev.inlay.runtime.classfile.Opcodes.PUTSTATIC;
import static dev.inlay.runtime.classfile.Opcodes.SALOAD;
import static dev.inlay.runtime.classfile.Opcodes.SASTORE;
import static dev.inlay.runtime.classfile.Opcodes.SIPUSH;
import static dev.inlay.runtime.classfile.Opcodes.SWAP;
import static dev.inlay.runtime.classfile.Opcodes.TABLESWITCH;

import java.util.Arrays;
import org.jspecify.annotations.Nullable;

/** What instructions do to the operand stack (JVMS 6.5), written as method descriptors. */
public final class StackEffects {
  private static final String REFERENCE = "Ljava/lang/Object;";

  private final ConstantPool pool;
  private final byte[] code;

  /** For one method, whose instructions meet the static constraints. */
  public StackEffects(ConstantPool pool, CodeAttribute attribute) {
    this.pool = pool;
    this.code = attribute.bytecode();
  }

  /**
   * Runs an instruction on a stack of marks, one a slot from the bottom up. Whatever it computes is
   * marked {@code pushed}; so is anything that it reads from below the bottom.
   */
  public int[] apply(int bci, int[] stack, int pushed) {
    int opcode = Operands.generalOpcode(code, bci);
    if (opcode >= DUP && opcode <= SWAP) {
      return shuffle(opcode, stack, pushed);
    }
    String effect = effect(bci, opcode);
    boolean takesObject =
        opcode == GETFIELD
            || opcode == PUTFIELD
            || (opcode >= INVOKEVIRTUAL && opcode <= INVOKEINTERFACE && opcode != INVOKESTATIC);
    int kept =
        Math.max(0, stack.length - Descriptors.parameterSlots(effect) - (takesObject ? 1 : 0));
    int[] result =
        Arrays.copyOf(stack, kept + Descriptors.slots(Descriptors.returnType(effect).charAt(0)));
    Arrays.fill(result, kept, result.length, pushed);
    return result;
  }

  /** A descriptor of the same kind as what the instruction computes, or "V". */
  public String resultType(int bci) {
    return Descriptors.returnType(effect(bci, Operands.generalOpcode(code, bci)));
  }

  private static int[] shuffle(int opcode, int[] stack, int missing) {
    int top = stack.length;
    int copied = 1 + (opcode - DUP) / 3;
    int moved = opcode == SWAP ? 2 : copied + (opcode - DUP) % 3;
    if (moved > top) {
      return new int[] {missing};
    }
    if (opcode == SWAP) {
      int[] result = stack.clone();
      result[top - 1] = stack[top - 2];
      result[top - 2] = stack[top - 1];
      return result;
    }
    int[] result = Arrays.copyOf(stack, top + copied);
    System.arraycopy(stack, top - moved, result, top - moved + copied, moved);
    System.arraycopy(stack, top - copied, result, top - moved, copied);
    return result;
  }

  /** A descriptor that takes as many slots as the instruction, its receiver aside. */
  private String effect(int bci, int opcode) {
    String fixed = of(opcode);
    if (fixed != null) {
      return fixed;
    }
    return switch (opcode) {
      case ILOAD, LLOAD, FLOAD, DLOAD -> "()" + "IJFD".charAt(opcode - ILOAD);
      case ACONST_NULL, ALOAD, NEW, JSR, JSR_W -> "()" + REFERENCE;
      case LDC, LDC_W, LDC2_W -> "()" + pool.constantType(Operands.poolIndex(code, bci));
      case ISTORE, FSTORE, ASTORE, POP, IFNULL, IFNONNULL, MONITORENTER, MONITOREXIT -> "(I)V";
      case LSTORE, DSTORE, POP2, IF_ACMPEQ, IF_ACMPNE -> "(II)V";
      case AALOAD -> "(II)" + REFERENCE;
      case BALOAD -> "(II)I";
      case BASTORE -> "(III)V";
      case ARRAYLENGTH -> "(I)I";
      case NEWARRAY, ANEWARRAY -> "(I)" + REFERENCE;
      case MULTIANEWARRAY -> "(" + "I".repeat(Bytes.u1(code, bci + 3)) + ")" + REFERENCE;
      case GETSTATIC, GETFIELD -> "()" + memberDescriptor(bci);
      case PUTSTATIC, PUTFIELD -> "(" + memberDescriptor(bci) + ")V";
      case INVOKEVIRTUAL, INVOKESPECIAL, INVOKESTATIC, INVOKEINTERFACE, INVOKEDYNAMIC ->
          memberDescriptor(bci);
      // A cast leaves its operand where it is, and nothing follows a return.
      default -> "()V";
    };
  }

  private String memberDescriptor(int bci) {
    return pool.memberDescriptor(Operands.poolIndex(code, bci));
  }

  /**
   * The operands as parameters and the result as the return type; null if the opcode alone does not
   * settle their types.
   */
  public static @Nullable String of(int opcode) {
    return switch (opcode) {
      case NOP, GOTO, GOTO_W -> "()V";
      case ICONST_M1, ICONST_0, ICONST_1, ICONST_2, ICONST_3, ICONST_4, ICONST_5 -> "()I";
      case BIPUSH, SIPUSH -> "()I";
      case LCONST_0, LCONST_1 -> "()J";
      case FCONST_0, FCONST_1, FCONST_2 -> "()F";
      case DCONST_0, DCONST_1 -> "()D";
      case IALOAD -> "([II)I";
      case LALOAD -> "([JI)J";
      case FALOAD -> "([FI)F";
      case DALOAD -> "([DI)D";
      case CALOAD -> "([CI)I";
      case SALOAD -> "([SI)I";
      case IASTORE -> "([III)V";
      case LASTORE -> "([JIJ)V";
      case FASTORE -> "([FIF)V";
      case DASTORE -> "([DID)V";
      case AASTORE -> "([Ljava/lang/Object;ILjava/lang/Object;)V";
      case CASTORE -> "([CII)V";
      case SASTORE -> "([SII)V";
      case IADD, ISUB, IMUL, IDIV, IREM, ISHL, ISHR, IUSHR, IAND, IOR, IXOR -> "(II)I";
      case LADD, LSUB, LMUL, LDIV, LREM, LAND, LOR, LXOR -> "(JJ)J";
      case FADD, FSUB, FMUL, FDIV, FREM -> "(FF)F";
      case DADD, DSUB, DMUL, DDIV, DREM -> "(DD)D";
      case LSHL, LSHR, LUSHR -> "(JI)J";
      case INEG, I2B, I2C, I2S -> "(I)I";
      case LNEG -> "(J)J";
      case FNEG -> "(F)F";
      case DNEG -> "(D)D";
      case I2L -> "(I)J";
      case I2F -> "(I)F";
      case I2D -> "(I)D";
      case L2I -> "(J)I";
      case L2F -> "(J)F";
      case L2D -> "(J)D";
      case F2I -> "(F)I";
      case F2L -> "(F)J";
      case F2D -> "(F)D";
      case D2I -> "(D)I";
      case D2L -> "(D)J";
      case D2F -> "(D)F";
      case LCMP -> "(JJ)I";
      case FCMPL, FCMPG -> "(FF)I";
      case DCMPL, DCMPG -> "(DD)I";
      case IFEQ, IFNE, IFLT, IFGE, IFGT, IFLE, TABLESWITCH, LOOKUPSWITCH -> "(I)V";
      case IF_ICMPEQ, IF_ICMPNE, IF_ICMPLT, IF_ICMPGE, IF_ICMPGT, IF_ICMPLE -> "(II)V";
      case ATHROW -> "(Ljava/lang/Throwable;)V";
      case INSTANCEOF -> "(Ljava/lang/Object;)I";
      default -> null;
    };
  }
}
