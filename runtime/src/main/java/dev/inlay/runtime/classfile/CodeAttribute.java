package dev.inlay.runtime.classfile;

import java.util.Arrays;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** A method's code (JVMS 4.7.3). */
public final class CodeAttribute {
  private final ConstantPool pool;
  private final int offset;
  private final byte[] bytecode;
  private final List<ExceptionHandler> exceptionTable;

  /** The offset of the {@code attributes_count}. */
  final int attributes;

  CodeAttribute(ConstantPool pool, int offset) {
    byte[] bytes = pool.bytes;
    int table = offset + 8 + Bytes.s4(bytes, offset + 4);
    ExceptionHandler[] handlers = new ExceptionHandler[Bytes.u2(bytes, table)];
    int position = table + 2;
    for (int i = 0; i < handlers.length; i++, position += 8) {
      handlers[i] =
          new ExceptionHandler(
              Bytes.u2(bytes, position),
              Bytes.u2(bytes, position + 2),
              Bytes.u2(bytes, position + 4),
              Bytes.u2(bytes, position + 6));
    }
    this.pool = pool;
    this.offset = offset;
    this.bytecode = Arrays.copyOfRange(bytes, offset + 8, table);
    this.exceptionTable = List.of(handlers);
    this.attributes = position;
  }

  /** The greatest depth of the operand stack, in slots. */
  public int maxStack() {
    return Bytes.u2(pool.bytes, offset);
  }

  /** The number of local variables, in slots. */
  public int maxLocals() {
    return Bytes.u2(pool.bytes, offset + 2);
  }

  /** The instructions. The array is shared, and must not be changed. */
  public byte[] bytecode() {
    return bytecode;
  }

  /** The handlers, in the order in which they are tried. */
  public List<ExceptionHandler> exceptionTable() {
    return exceptionTable;
  }

  /** The contents of the StackMapTable attribute. */
  public byte @Nullable [] stackMapTable() {
    int start = Attribute.STACK_MAP_TABLE.find(pool, attributes);
    return start == 0
        ? null
        : Arrays.copyOfRange(pool.bytes, start, start + Bytes.s4(pool.bytes, start - 4));
  }

  /** The source line of the instruction at {@code bci}; -1 if it is unknown. */
  public int lineNumber(int bci) {
    int bestStart = 0;
    int line = -1;
    for (int entry : entries(Attribute.LINE_NUMBER_TABLE, 4)) {
      int start = Bytes.u2(pool.bytes, entry);
      if (start >= bestStart && start <= bci) {
        bestStart = start;
        line = Bytes.u2(pool.bytes, entry + 2);
        if (start == bci) {
          break;
        }
      }
    }
    return line;
  }

  /** The source name of a local variable whose scope holds {@code bci}. */
  public @Nullable String localVariableName(int slot, int bci) {
    for (int entry : entries(Attribute.LOCAL_VARIABLE_TABLE, 10)) {
      int start = Bytes.u2(pool.bytes, entry);
      if (Bytes.u2(pool.bytes, entry + 8) == slot
          && start <= bci
          && bci < start + Bytes.u2(pool.bytes, entry + 2)) {
        return pool.utf8At(entry + 4);
      }
    }
    return null;
  }

  /** The first and the one-past-last {@code bci} of each local variable's scope, in pairs. */
  public int[] localVariableScopes() {
    int[] entries = entries(Attribute.LOCAL_VARIABLE_TABLE, 10);
    int[] scopes = new int[2 * entries.length];
    for (int i = 0; i < entries.length; i++) {
      scopes[2 * i] = Bytes.u2(pool.bytes, entries[i]);
      scopes[2 * i + 1] = scopes[2 * i] + Bytes.u2(pool.bytes, entries[i] + 2);
    }
    return scopes;
  }

  /** The offsets of the entries of a debugging table, which may be split over many attributes. */
  int[] entries(Attribute table, int entrySize) {
    byte[] bytes = pool.bytes;
    int[] entries = new int[0];
    int count = 0;
    int position = attributes + 2;
    for (int left = Bytes.u2(bytes, attributes); left > 0; left--) {
      if (table.isAt(pool, position)) {
        int more = Bytes.u2(bytes, position + 6);
        if (count + more > entries.length) {
          entries = Arrays.copyOf(entries, 2 * count + more);
        }
        for (int i = 0; i < more; i++) {
          entries[count++] = position + 8 + i * entrySize;
        }
      }
      position = Attribute.next(bytes, position);
    }
    return count == entries.length ? entries : Arrays.copyOf(entries, count);
  }
}
