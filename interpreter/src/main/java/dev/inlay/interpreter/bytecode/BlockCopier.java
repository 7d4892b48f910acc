package dev.inlay.interpreter.bytecode;

import static dev.inlay.runtime.classfile.Opcodes.ACONST_NULL;
import static dev.inlay.runtime.classfile.Opcodes.ASTORE;
import static dev.inlay.runtime.classfile.Opcodes.GOTO;
import static dev.inlay.runtime.classfile.Opcodes.ISTORE;
import static dev.inlay.runtime.classfile.Opcodes.JSR;
import static dev.inlay.runtime.classfile.Opcodes.LOOKUPSWITCH;
import static dev.inlay.runtime.classfile.Opcodes.RET;

import dev.inlay.runtime.GuestException;
import dev.inlay.runtime.classfile.StackEffects;
import dev.inlay.runtime.methodarea.Kind;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.BitSet;
import java.util.HashMap;
import java.util.List;
import java.util.Map;

/**
 * Copies each block once for every state that it can be entered in: the return addresses that are
 * live, and the kinds on the operand stack. That removes two things that a frame map cannot
 * describe. A copy knows where its {@code ret} goes, so a return address is only a null. And paths
 * no longer meet with different kinds in a stack slot, which verified code may do if it never uses
 * the slot.
 */
final class BlockCopier {
  /** For instructions, handlers and the stack slots of the states together. */
  private static final int MAXIMUM_SIZE = 1 << 20;

  /**
   * A block and the state on entry to it.
   *
   * @param start the block's first instruction
   * @param locals the return address in each local that holds one
   * @param stack for each slot, a return address or the {@link #mark} of a kind
   */
  private record Copy(int start, Map<Integer, Integer> locals, List<Integer> stack) {}

  private final Bytecode source;
  private final StackEffects effects;
  private final LocalLiveness liveness;
  private final Bytecode result;
  private final List<Copy> copies = new ArrayList<>();
  private final Map<Copy, Integer> labels = new HashMap<>();
  private final List<Bytecode.Handler> handlers = new ArrayList<>();
  private int stateSize;

  private BlockCopier(Bytecode source, StackEffects effects) {
    this.source = source;
    this.effects = effects;
    this.liveness = LocalLiveness.ofAll(source);
    this.result = new Bytecode(source.size() * 2);
  }

  static Bytecode copy(Bytecode source, StackEffects effects) {
    return new BlockCopier(source, effects).run();
  }

  private Bytecode run() {
    List<Integer> starts = new ArrayList<>();
    label(0, Map.of(), new int[0]);
    while (starts.size() < copies.size()) {
      starts.add(result.size());
      copy(copies.get(starts.size() - 1));
    }
    int[] indices = starts.stream().mapToInt(Integer::intValue).toArray();
    for (Bytecode.Handler h : handlers) {
      result.handlers.add(
          new Bytecode.Handler(h.start(), h.end(), indices[h.target()], h.catchType()));
    }
    result.finish(indices);
    return result;
  }

  private void copy(Copy block) {
    Map<Integer, Integer> locals = new HashMap<>(block.locals);
    int[] stack = block.stack.stream().mapToInt(Integer::intValue).toArray();
    int first = result.size();
    int last = source.blockEnd(block.start) - 1;
    // A handler can rely only on the addresses that are there before every instruction.
    Map<Integer, Integer> stable = new HashMap<>(locals);
    for (int i = block.start; i <= last; i++) {
      stable.entrySet().retainAll(locals.entrySet());
      stack = copyInstruction(i, locals, stack);
    }
    int end = result.size();
    if (source.fallsThrough(last) && source.opcode(last) != JSR) {
      result.add(GOTO, label(last + 1, locals, stack), source.bci(last));
    }

    for (Bytecode.Handler handler : source.handlers) {
      if (handler.covers(block.start)) {
        int target = label(handler.target(), stable, new int[] {mark(Kind.REFERENCE)});
        handlers.add(new Bytecode.Handler(first, end, target, handler.catchType()));
      }
    }
  }

  /** Updates {@code locals}, and returns the stack after the instruction. */
  private int[] copyInstruction(int index, Map<Integer, Integer> locals, int[] before) {
    int opcode = source.opcode(index);
    int operand = source.operand(index);
    int bci = source.bci(index);
    int pushed = opcode == JSR ? index + 1 : mark(Kind.of(effects.resultType(bci)));
    int[] stack = effects.apply(bci, before, pushed);
    if (opcode == JSR) {
      result.add(ACONST_NULL, 0, bci);
      result.add(GOTO, label(operand, locals, stack), bci);
    } else if (opcode == RET) {
      Integer target = locals.get(operand);
      if (target == null) {
        throw GuestException.of("VerifyError", "A subroutine has lost its return address");
      }
      result.add(GOTO, label(target, locals, stack), bci);
    } else if (opcode == LOOKUPSWITCH) {
      int[] targets =
          Arrays.stream(source.targets(index)).map(t -> label(t, locals, stack)).toArray();
      result.switches.add(new Bytecode.Switch(source.switchAt(index).keys(), targets));
      result.add(opcode, result.switches.size() - 1, bci);
    } else {
      if (opcode == ASTORE && before[before.length - 1] >= 0) {
        locals.put(operand, before[before.length - 1]);
      } else if (opcode >= ISTORE && opcode <= ASTORE) {
        locals.remove(operand);
      }
      result.add(opcode, Bytecode.isBranch(opcode) ? label(operand, locals, stack) : operand, bci);
    }
    return stack;
  }

  /** A negative number, unlike any return address. */
  private static int mark(Kind kind) {
    return ~kind.computational().ordinal();
  }

  private int label(int start, Map<Integer, Integer> locals, int[] stack) {
    stateSize += stack.length + locals.size();
    if (result.size() + handlers.size() + stateSize > MAXIMUM_SIZE) {
      throw GuestException.of("VerifyError", "Subroutines are nested too deeply to inline");
    }
    Map<Integer, Integer> needed = new HashMap<>();
    keepLive(start, locals, needed);
    for (int slot : stack) {
      keepLive(slot, locals, needed);
    }
    return labels.computeIfAbsent(
        new Copy(start, needed, Arrays.stream(stack).boxed().toList()),
        copy -> {
          copies.add(copy);
          return copies.size() - 1;
        });
  }

  /** An address is needed if it is live here, or at the place that a needed one returns to. */
  private void keepLive(int index, Map<Integer, Integer> locals, Map<Integer, Integer> needed) {
    if (index < 0 || index == source.size()) {
      return;
    }
    BitSet live = liveness.before(index);
    locals.forEach(
        (local, target) -> {
          if (live.get(local) && needed.put(local, target) == null) {
            keepLive(target, locals, needed);
          }
        });
  }
}
