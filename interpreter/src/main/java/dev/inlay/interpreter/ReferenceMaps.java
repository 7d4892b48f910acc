package dev.inlay.interpreter;

import dev.inlay.interpreter.bytecode.LocalLiveness;
import dev.inlay.interpreter.bytecode.StoredReferences;
import dev.inlay.runtime.classfile.Opcodes;
import dev.inlay.runtime.code.Frames;
import dev.inlay.runtime.memory.Address;
import dev.inlay.runtime.memory.Memory;
import dev.inlay.runtime.methodarea.Kind;
import java.util.BitSet;
import java.util.HashMap;
import java.util.List;
import java.util.Map;

/** Which slots of a method's interpreted frames hold references, at each pc. */
final class ReferenceMaps {
  private final InterpretedMethod owner;
  private final LocalLiveness liveness;
  private final StoredReferences stored;
  private final Map<Long, BitSet> byPc = new HashMap<>();

  ReferenceMaps(InterpretedMethod owner) {
    this.owner = owner;
    this.liveness = LocalLiveness.ofLoads(owner.code, Opcodes.ALOAD);
    this.stored = new StoredReferences(owner.code, owner.method.signature());
  }

  /** The live slots and the dead ones. The caller must not change the set. */
  synchronized BitSet all(@Address long pc) {
    BitSet slots = byPc.get(pc);
    if (slots == null) {
      slots = live(pc);
      slots.or(stored(pc));
      byPc.put(pc, slots);
    }
    return slots;
  }

  /** The slots of locals whose references are never read again. */
  BitSet dead(@Address long pc) {
    BitSet slots = stored(pc);
    slots.andNot(live(pc));
    return slots;
  }

  private BitSet stored(@Address long pc) {
    int index = Op.index(Memory.getLong(pc));
    return index == Op.PROLOGUE ? new BitSet() : slotsOf(stored.at(index));
  }

  private BitSet live(@Address long pc) {
    long word = Memory.getLong(pc);
    int index = Op.index(word);
    if (index == Op.PROLOGUE) {
      return arguments();
    }
    BitSet slots = slotsOf(liveness.before(index));
    // A running call has taken its arguments, and the callee may let go of them.
    int taken = Op.opcode(word) == Op.RESULT ? Memory.getInt(pc + Op.B) : 0;
    for (Operand entry = owner.maps().stacks()[index]; entry != null; entry = entry.below()) {
      if (taken-- <= 0 && entry.kind() == Kind.REFERENCE && !entry.isConstant()) {
        slots.set(entry.slot() / Frames.SLOT);
      }
    }
    slots.set(owner.layout.lock() / Frames.SLOT, owner.method.isSynchronized());
    return slots;
  }

  private BitSet arguments() {
    BitSet slots = new BitSet();
    List<Kind> arguments = owner.method.signature().arguments();
    for (int i = 0; i < arguments.size(); i++) {
      slots.set(1 + i, arguments.get(i) == Kind.REFERENCE);
    }
    return slots;
  }

  private BitSet slotsOf(BitSet locals) {
    BitSet slots = new BitSet();
    for (int local = locals.nextSetBit(0); local >= 0; local = locals.nextSetBit(local + 1)) {
      slots.set(owner.layout.local(local) / Frames.SLOT);
    }
    return slots;
  }
}
