package dev.inlay.interpreter.bytecode;

import static dev.inlay.runtime.classfile.Opcodes.ASTORE;
import static dev.inlay.runtime.classfile.Opcodes.DSTORE;
import static dev.inlay.runtime.classfile.Opcodes.ISTORE;
import static dev.inlay.runtime.classfile.Opcodes.LSTORE;

import dev.inlay.runtime.methodarea.Kind;
import dev.inlay.runtime.methodarea.Signature;
import java.util.BitSet;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/** Which locals were last given a reference on every path, whether or not it is read again. */
public final class StoredReferences {
  private final Bytecode code;

  /** By the first instruction of each reachable block. */
  private final @Nullable BitSet[] atEntry;

  private final BitSet pending = new BitSet();

  public StoredReferences(Bytecode code, Signature signature) {
    this.code = code;
    this.atEntry = new BitSet[code.size()];
    BitSet parameters = new BitSet();
    int local = 0;
    for (Kind kind : signature.arguments()) {
      parameters.set(local, kind == Kind.REFERENCE);
      local += kind.isWide() ? 2 : 1;
    }
    flow(parameters, 0);
    for (int start = 0; start >= 0; start = pending.nextSetBit(0)) {
      pending.clear(start);
      visitBlock(start);
    }
  }

  /** The locals that hold a reference before an instruction, and that it leaves alone. */
  public BitSet at(int index) {
    BitSet stored = copyAtEntry(code.blockStart(index));
    for (int i = code.blockStart(index); i < index; i++) {
      apply(i, stored);
    }
    // The decoder may have folded a store into the instruction before it.
    overwrite(index, stored);
    return stored;
  }

  private void visitBlock(int start) {
    BitSet stored = copyAtEntry(start);
    BitSet throughout = copyAtEntry(start);
    int last = code.blockEnd(start) - 1;
    for (int i = start; i <= last; i++) {
      apply(i, stored);
      overwrite(i, throughout);
    }
    for (int target : code.targets(last)) {
      flow(stored, target);
    }
    if (code.fallsThrough(last) && last + 1 < code.size()) {
      flow(stored, last + 1);
    }
    for (Bytecode.Handler handler : code.handlers) {
      if (handler.covers(start)) {
        flow(throughout, handler.target());
      }
    }
  }

  private void apply(int index, BitSet stored) {
    overwrite(index, stored);
    if (code.opcode(index) == ASTORE) {
      stored.set(code.operand(index));
    }
  }

  private void overwrite(int index, BitSet stored) {
    int opcode = code.opcode(index);
    if (opcode >= ISTORE && opcode <= ASTORE) {
      int local = code.operand(index);
      stored.clear(local, local + (opcode == LSTORE || opcode == DSTORE ? 2 : 1));
    }
  }

  private void flow(BitSet stored, int block) {
    BitSet known = atEntry[block];
    BitSet met = (BitSet) stored.clone();
    if (known != null) {
      met.and(known);
    }
    if (!met.equals(known)) {
      atEntry[block] = met;
      pending.set(block);
    }
  }

  private BitSet copyAtEntry(int block) {
    return (BitSet) Objects.requireNonNull(atEntry[block]).clone();
  }
}
