package dev.inlay.interpreter.bytecode;

import static dev.inlay.runtime.classfile.Opcodes.*;

import dev.inlay.runtime.GuestException;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.BitSet;
import java.util.HashMap;
import java.util.List;
import java.util.Map;

/**
 * Removes {@code jsr} and {@code ret} by copying each block once for every set of return addresses
 * that can be live in it. A copy knows where its {@code ret} goes, so the return address that is
 * left on the stack is only a null.
 */
final class SubroutineInliner {
  private static final int MAXIMUM_INSTRUCTIONS = 1 << 20;

  /** The key of a return address that is on top of the operand stack, not yet in a local. */
  private static final int ON_STACK = -1;

  /** A block, and the return address in each local that holds one. */
  private record Copy(int start, Map<Integer, Integer> returnAddresses) {}

  private final Bytecode source;
  private final LocalLiveness liveness;
  private final Bytecode result;
  private final List<Copy> copies = new ArrayList<>();
  private final Map<Copy, Integer> labels = new HashMap<>();
  private final List<Bytecode.Handler> handlers = new ArrayList<>();

  private SubroutineInliner(Bytecode source) {
    this.source = source;
    this.liveness = LocalLiveness.ofAll(source);
    this.result = new Bytecode(source.size() * 2);
  }

  static Bytecode inline(Bytecode source) {
    return new SubroutineInliner(source).run();
  }

  private Bytecode run() {
    List<Integer> starts = new ArrayList<>();
    label(0, Map.of());
    while (starts.size() < copies.size()) {
      if (result.size() + handlers.size() > MAXIMUM_INSTRUCTIONS) {
        throw GuestException.of("VerifyError", "Subroutines are nested too deeply to inline");
      }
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
    Map<Integer, Integer> addresses = new HashMap<>(block.returnAddresses);
    int first = result.size();
    int last = source.blockEnd(block.start) - 1;
    for (int i = block.start; i <= last; i++) {
      copyInstruction(i, addresses);
    }
    int end = result.size();
    if (source.fallsThrough(last) && source.opcode(last) != JSR) {
      result.add(GOTO, label(last + 1, addresses), source.bci(last));
    }
    // A handler can rely only on the addresses that the whole block leaves alone.
    addresses.entrySet().retainAll(block.returnAddresses.entrySet());
    for (Bytecode.Handler handler : source.handlers) {
      if (handler.covers(block.start)) {
        int target = label(handler.target(), addresses);
        handlers.add(new Bytecode.Handler(first, end, target, handler.catchType()));
      }
    }
  }

  private void copyInstruction(int index, Map<Integer, Integer> addresses) {
    int opcode = source.opcode(index);
    int operand = source.operand(index);
    int bci = source.bci(index);
    Integer onStack = addresses.remove(ON_STACK);
    if (opcode == JSR) {
      Map<Integer, Integer> inside = new HashMap<>(addresses);
      inside.put(ON_STACK, index + 1);
      result.add(ACONST_NULL, 0, bci);
      result.add(GOTO, label(operand, inside), bci);
    } else if (opcode == RET) {
      Integer target = addresses.get(operand);
      if (target == null) {
        throw GuestException.of("VerifyError", "A subroutine must store its return address first");
      }
      result.add(GOTO, label(target, addresses), bci);
    } else if (opcode == LOOKUPSWITCH) {
      int[] targets = Arrays.stream(source.targets(index)).map(t -> label(t, addresses)).toArray();
      result.switches.add(new Bytecode.Switch(source.switchAt(index).keys(), targets));
      result.add(opcode, result.switches.size() - 1, bci);
    } else {
      if (opcode == ASTORE && onStack != null) {
        addresses.put(operand, onStack);
      } else if (opcode >= ISTORE && opcode <= ASTORE) {
        addresses.remove(operand);
      }
      result.add(opcode, Bytecode.isBranch(opcode) ? label(operand, addresses) : operand, bci);
    }
  }

  private int label(int start, Map<Integer, Integer> addresses) {
    Map<Integer, Integer> needed = new HashMap<>();
    keepLive(start, addresses, needed);
    return labels.computeIfAbsent(
        new Copy(start, needed),
        copy -> {
          copies.add(copy);
          return copies.size() - 1;
        });
  }

  /** An address is needed if it is live here, or at the place that a needed one returns to. */
  private void keepLive(int index, Map<Integer, Integer> addresses, Map<Integer, Integer> needed) {
    BitSet live = liveness.before(index);
    addresses.forEach(
        (local, target) -> {
          if ((local == ON_STACK || live.get(local))
              && needed.put(local, target) == null
              && target < source.size()) {
            keepLive(target, addresses, needed);
          }
        });
  }
}
