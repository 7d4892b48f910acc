package dev.inlay.interpreter.bytecode;

import static dev.inlay.runtime.classfile.Opcodes.*;

import java.util.BitSet;
import org.jspecify.annotations.Nullable;

/**
 * Which locals may be read before they are next written. Counting only {@code aload} as a read
 * gives the collector its roots with no type inference: in verified code, a local that some path
 * will read as a reference holds one now.
 */
public final class LocalLiveness {
  private static final int ANY_LOAD = -1;

  private final Bytecode code;
  private final int load;

  /** Filled in for the start of every block at once, and for other instructions on demand. */
  private final @Nullable BitSet[] liveBefore;

  private LocalLiveness(Bytecode code, int load) {
    this.code = code;
    this.load = load;
    this.liveBefore = new BitSet[code.size()];
    for (boolean changed = true; changed; ) {
      changed = false;
      for (int end = code.size(); end > 0; end = code.blockStart(end - 1)) {
        int start = code.blockStart(end - 1);
        BitSet live = compute(start);
        changed |= !live.equals(liveBefore[start]);
        liveBefore[start] = live;
      }
    }
  }

  public static LocalLiveness ofAll(Bytecode code) {
    return new LocalLiveness(code, ANY_LOAD);
  }

  /** The locals that one load opcode may read, and that therefore hold values of its type. */
  public static LocalLiveness ofLoads(Bytecode code, int load) {
    return new LocalLiveness(code, load);
  }

  /** The locals that are live just before an instruction. The caller must not change the set. */
  public synchronized BitSet before(int index) {
    BitSet live = liveBefore[index];
    if (live == null) {
      live = compute(index);
      liveBefore[index] = live;
    }
    return live;
  }

  private BitSet compute(int index) {
    int last = code.blockEnd(index) - 1;
    BitSet live = new BitSet();
    for (int target : code.targets(last)) {
      addLiveBefore(target, live);
    }
    if (code.fallsThrough(last) && last + 1 < code.size()) {
      addLiveBefore(last + 1, live);
    }
    for (int i = last; i >= index; i--) {
      int opcode = code.opcode(i);
      if (opcode >= ISTORE && opcode <= ASTORE) {
        live.clear(code.operand(i));
      } else if (load == ANY_LOAD
          ? readsLocal(opcode)
          : load == (opcode == IINC ? ILOAD : opcode)) {
        live.set(code.lowOperand(i));
      }
    }
    for (Bytecode.Handler handler : code.handlers) {
      if (handler.covers(index)) {
        addLiveBefore(handler.target(), live);
      }
    }
    return live;
  }

  private static boolean readsLocal(int opcode) {
    return (opcode >= ILOAD && opcode <= ALOAD) || opcode == IINC || opcode == RET;
  }

  private void addLiveBefore(int blockStart, BitSet live) {
    BitSet known = liveBefore[blockStart];
    if (known != null) {
      live.or(known);
    }
  }
}
