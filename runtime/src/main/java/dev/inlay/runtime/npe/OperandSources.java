package dev.inlay.runtime.npe;

import static dev.inlay.runtime.classfile.Opcodes.ASTORE;
import static dev.inlay.runtime.classfile.Opcodes.ISTORE;

import dev.inlay.runtime.classfile.CodeAttribute;
import dev.inlay.runtime.classfile.ConstantPool;
import dev.inlay.runtime.classfile.ExceptionHandler;
import dev.inlay.runtime.classfile.Opcodes;
import dev.inlay.runtime.classfile.Operands;
import dev.inlay.runtime.classfile.StackEffects;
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

  private final StackEffects effects;
  private final byte[] code;
  private final @Nullable State[] states;
  private int slots;
  private boolean reachedMore = true;

  OperandSources(ConstantPool pool, CodeAttribute attribute, int goal) {
    this.effects = new StackEffects(pool, attribute);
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
    State after = new State(effects.apply(bci, before.sources, bci), stored);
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
      // Type inference does not look at a handler that nothing can reach.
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
}
