package dev.inlay.interpreter;

import dev.inlay.runtime.GuestException;
import dev.inlay.runtime.heap.CardTable;
import dev.inlay.runtime.memory.Address;
import dev.inlay.runtime.memory.Memory;
import dev.inlay.runtime.methodarea.Kind;
import dev.inlay.runtime.methodarea.VmField;
import dev.inlay.runtime.thread.VmThread;

/** A field's kind, offset and modifiers packed in an int, for the accesses that have no opcode. */
final class FieldAccess {
  private static final Kind[] KINDS = Kind.values();
  private static final int KIND = 15;
  private static final int VOLATILE = 16;
  private static final int STATIC = 32;
  private static final int OFFSET_SHIFT = 6;

  /** The largest offset that fits, which is past the end of any instance that a JVM allows. */
  private static final int MAXIMUM_OFFSET = Integer.MAX_VALUE >> OFFSET_SHIFT;

  private FieldAccess() {}

  static int of(VmField field) {
    if (field.offset() > MAXIMUM_OFFSET) {
      throw GuestException.of("LinkageError", "Objects of " + field.holder + " are too large");
    }
    return field.offset() << OFFSET_SHIFT
        | (field.isStatic() ? STATIC : 0)
        | (field.isVolatile() ? VOLATILE : 0)
        | field.kind.ordinal();
  }

  static boolean isStatic(int access) {
    return (access & STATIC) != 0;
  }

  static int offset(int access) {
    return access >> OFFSET_SHIFT;
  }

  static long load(int access, @Address long address) {
    long bits = KINDS[access & KIND].load(address);
    Memory.loadFence();
    return bits;
  }

  static void store(VmThread thread, int access, @Address long address, long bits) {
    Kind kind = KINDS[access & KIND];
    Memory.storeFence();
    kind.store(address, bits);
    if (kind == Kind.REFERENCE) {
      CardTable.mark(thread.cardTableBias, address);
    }
    if ((access & VOLATILE) != 0) {
      Memory.fullFence();
    }
  }
}
