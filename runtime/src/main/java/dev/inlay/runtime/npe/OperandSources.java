package dev.inlay.runtime.npe;

import static dev.inlay.runtime.classfile.Opcodes.AALOAD;
import static dev.inlay.runtime.classfile.Opcodes.ACONST_NULL;
import static dev.inlay.runtime.classfile.Opcodes.ALOAD;
import static dev.inlay.runtime.classfile.Opcodes.ANEWARRAY;
import static dev.inlay.runtime.classfile.Opcodes.ARRAYLENGTH;
import static dev.inlay.runtime.classfile.Opcodes.ASTORE;
import static dev.inlay.runtime.classfile.Opcodes.BALOAD;
import static dev.inlay.runtime.classfile.Opcodes.BASTORE;
import static dev.inlay.runtime.classfile.Opcodes.DLOAD;
import static dev.inlay.runtime.classfile.Opcodes.DSTORE;
import static dev.inlay.runtime.classfile.Opcodes.DUP;
import static dev.inlay.runtime.classfile.Opcodes.FLOAD;
import static dev.inlay.runtime.classfile.Opcodes.FSTORE;
import static dev.inlay.runtime.classfile.Opcodes.GETFIELD;
import static dev.inlay.runtime.classfile.Opcodes.GETSTATIC;
import static dev.inlay.runtime.classfile.Opcodes.IFNONNULL;
import static dev.inlay.runtime.classfile.Opcodes.IFNULL;
import static dev.inlay.runtime.classfile.Opcodes.IF_ACMPEQ;
import static dev.inlay.runtime.classfile.Opcodes.IF_ACMPNE;
import static dev.inlay.runtime.classfile.Opcodes.ILOAD;
import static dev.inlay.runtime.classfile.Opcodes.INVOKEDYNAMIC;
import static dev.inlay.runtime.classfile.Opcodes.INVOKEINTERFACE;
import static dev.inlay.runtime.classfile.Opcodes.INVOKESPECIAL;
import static dev.inlay.runtime.classfile.Opcodes.INVOKESTATIC;
import static dev.inlay.runtime.classfile.Opcodes.INVOKEVIRTUAL;
import static dev.inlay.runtime.classfile.Opcodes.ISTORE;
import static dev.inlay.runtime.classfile.Opcodes.JSR;
import static dev.inlay.runtime.classfile.Opcodes.JSR_W;
import static dev.inlay.runtime.classfile.Opcodes.LDC;
import static dev.inlay.runtime.classfile.Opcodes.LDC2_W;
import static dev.inlay.runtime.classfile.Opcodes.LDC_W;
import static dev.inlay.runtime.classfile.Opcodes.LLOAD;
import static dev.inlay.runtime.classfile.Opcodes.LSTORE;
import static dev.inlay.runtime.classfile.Opcodes.MONITORENTER;
import static dev.inlay.runtime.classfile.Opcodes.MONITOREXIT;
import static dev.inlay.runtime.classfile.Opcodes.MULTIANEWARRAY;
import static dev.inlay.runtime.classfile.Opcodes.NEW;
import static dev.inlay.runtime.classfile.Opcodes.NEWARRAY;
import static dev.inlay.runtime.classfile.Opcodes.POP;
import static dev.inlay.runtime.classfile.Opcodes.POP2;
import static dev.inlay.runtime.classfile.Opcodes.PUTFIELD;
import static dev.inlay.runtime.classfile.Opcodes.PUTSTATIC;
import static dev.inlay.runtime.classfile.Opcodes.SWAP;

import dev.inlay.runtime.classfile.Bytes;
import dev.inlay.runtime.classfile.CodeAttribute;
import dev.inlay.runtime.classfile.ConstantPool;
import dev.inlay.runtime.classfile.Descriptors;
import dev.inlay.runtime.classfile.ExceptionHandler;
import dev.inlay.runtime.classfile.Opcodes;
import dev.inlay.runtime.classfile.Operands;
import dev.inlay.runtime.classfile.StackEffects;
import java.util.Arrays;
import org.jspecify.annotations.Nullable;

/**
 * Finds which instruction pushed each operand. The analysis goes no further than HotSpot's, since
 * what it has seen shows in the messages: it sweeps the code only until it reaches its goal, and a
 * handler starts with no local variable stored.
 */
final class OperandSources {
  static final int UNKNOWN = -1;

  /** The analysis gives up once it holds this many slots. */
  private static final int MOST_SLOTS = 1_000_000;

  /** The state before an instruction. Immutable. */
  private static final class State {
    /** For each stack slot, from the bottom up, the {@code bci} that pushed it. */
    final int[] sources;

    /** One bit for each of the first 64 local variables that may have been stored to. */
    final long stored;

    State(int[] sources, long stored) {
      this.sources = sources;
      this.stored = stored;
    }
  }

  private final ConstantPool pool;
  private final byte[] code;
  private final @Nullable State[] states;
  private int slots;
  private boolean reachedMore = true;

  OperandSources(ConstantPool pool, CodeAttribute attribute, int goal) {
    this.pool = pool;
    this.code = attribute.bytecode();
    this.states = new State[code.length + 1];
    for (ExceptionHandler handler : attribute.exceptionTable()) {
      states[handler.handlerPc()] = new State(new int[] {UNKNOWN}, 0);
    }
    states[0] = new State(new int[0], 0);
    while (reachedMore) {
      reachedMore = false;
      for (int bci = 0; bci < code.length; bci += Opcodes.length(code, bci)) {
        State state = states[bci];
        if (state == null) {
          continue;
        }
        if (bci == goal || slots > MOST_SLOTS) {
          return;
        }
        visit(bci, state);
      }
    }
  }

  /** The instruction that pushed the slot {@code depth} below the top before {@code bci}. */
  int sourceOf(int bci, int depth) {
    State state = states[bci];
    return state == null || depth >= state.sources.length
        ? UNKNOWN
        : state.sources[state.sources.length - 1 - depth];
  }

  boolean mayHaveStored(int bci, int slot) {
    State state = states[bci];
    return state == null || slot >= Long.SIZE || (state.stored >>> slot & 1) != 0;
  }

  private void visit(int bci, State before) {
    int opcode = Operands.generalOpcode(code, bci);
    long stored = before.stored;
    if (opcode >= ISTORE && opcode <= ASTORE && Operands.localIndex(code, bci) < Long.SIZE) {
      stored |= 1L << Operands.localIndex(code, bci);
    }
    int[] sources = execute(bci, opcode, before.sources);
    if (sources == null) {
      return;
    }
    State after = new State(sources, stored);
    if (Operands.fallsThrough(opcode)) {
      after = flow(after, bci + Opcodes.length(code, bci));
    }
    for (int target : Operands.branchTargets(code, bci)) {
      after = flow(after, target);
    }
  }

  private State flow(State incoming, int target) {
    State known = states[target];
    State merged = incoming;
    if (known == null) {
      reachedMore = true;
      slots += incoming.sources.length;
    } else if (known.sources.length != incoming.sources.length) {
      return incoming;
    } else {
      int[] sources = incoming.sources.clone();
      for (int i = 0; i < sources.length; i++) {
        sources[i] = sources[i] == known.sources[i] ? sources[i] : UNKNOWN;
      }
      merged = new State(sources, incoming.stored | known.stored);
    }
    states[target] = merged;
    return merged;
  }

  /** Null on underflow: type inference does not look at a handler that nothing can reach. */
  private int @Nullable [] execute(int bci, int opcode, int[] stack) {
    if (opcode >= DUP && opcode <= SWAP) {
      return shuffle(opcode, stack);
    }
    String effect = effect(bci, opcode);
    boolean takesObject =
        opcode == GETFIELD
            || opcode == PUTFIELD
            || (opcode >= INVOKEVIRTUAL && opcode <= INVOKEINTERFACE && opcode != INVOKESTATIC);
    int kept = stack.length - Descriptors.parameterSlots(effect) - (takesObject ? 1 : 0);
    if (kept < 0) {
      return null;
    }
    int pushed = Descriptors.slots(Descriptors.returnType(effect).charAt(0));
    int[] result = Arrays.copyOf(stack, kept + pushed);
    Arrays.fill(result, kept, result.length, bci);
    return result;
  }

  private static int @Nullable [] shuffle(int opcode, int[] stack) {
    int top = stack.length;
    int copied = 1 + (opcode - DUP) / 3;
    int moved = opcode == SWAP ? 2 : copied + (opcode - DUP) % 3;
    if (moved > top) {
      return null;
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

  /** A descriptor that takes and gives as many slots as the instruction, its receiver aside. */
  private String effect(int bci, int opcode) {
    String fixed = StackEffects.of(opcode);
    if (fixed != null) {
      return fixed;
    }
    return switch (opcode) {
      case ACONST_NULL, LDC, LDC_W, ILOAD, FLOAD, ALOAD, NEW, JSR, JSR_W -> "()I";
      case LDC2_W, LLOAD, DLOAD -> "()J";
      case ISTORE, FSTORE, ASTORE, POP, IFNULL, IFNONNULL, MONITORENTER, MONITOREXIT -> "(I)V";
      case LSTORE, DSTORE, POP2, IF_ACMPEQ, IF_ACMPNE -> "(II)V";
      case AALOAD, BALOAD -> "(II)I";
      case BASTORE -> "(III)V";
      case NEWARRAY, ANEWARRAY, ARRAYLENGTH -> "(I)I";
      case MULTIANEWARRAY -> "(" + "I".repeat(Bytes.u1(code, bci + 3)) + ")I";
      case GETSTATIC, GETFIELD -> "()" + memberDescriptor(bci);
      case PUTSTATIC, PUTFIELD -> "(" + memberDescriptor(bci) + ")V";
      case INVOKEVIRTUAL, INVOKESPECIAL, INVOKESTATIC, INVOKEINTERFACE, INVOKEDYNAMIC ->
          memberDescriptor(bci);
      // A cast keeps its operand's source, and nothing follows a return.
      default -> "()V";
    };
  }

  private String memberDescriptor(int bci) {
    return pool.memberDescriptor(Operands.poolIndex(code, bci));
  }
}
