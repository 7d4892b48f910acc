package dev.inlay.runtime.verifier;

import dev.inlay.runtime.classfile.Bytes;
import dev.inlay.runtime.classfile.CodeAttribute;
import dev.inlay.runtime.classfile.ConstantPool;
import dev.inlay.runtime.classfile.Opcodes;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** Expands a StackMapTable attribute (JVMS 4.7.4) into frames. */
final class StackMapReader {
  private static final int SAME_LOCALS_1_STACK_ITEM = 64;
  private static final int RESERVED = 128;
  private static final int SAME_LOCALS_1_STACK_ITEM_EXTENDED = 247;
  private static final int SAME_FRAME_EXTENDED = 251;
  private static final int FULL_FRAME = 255;
  private static final int ITEM_OBJECT = 7;
  private static final int ITEM_UNINITIALIZED = 8;

  /** The types whose tags have no operand, by tag. */
  private static final List<VerificationType> SIMPLE_ITEMS =
      List.of(
          VerificationType.TOP,
          VerificationType.INT,
          VerificationType.FLOAT,
          VerificationType.DOUBLE,
          VerificationType.LONG,
          VerificationType.NULL,
          VerificationType.UNINITIALIZED_THIS);

  private final ClassContext context;
  private final CodeAttribute code;
  private final InstructionStarts starts;
  private final byte[] table;
  private int position;

  /** How many local variables the latest frame lists. */
  private int slots;

  StackMapReader(ClassContext context, CodeAttribute code, InstructionStarts starts, byte[] table) {
    this.context = context;
    this.code = code;
    this.starts = starts;
    this.table = table;
  }

  /** Puts each frame at its {@code bci} in {@code frames}. */
  void read(Frame entry, int entrySlots, @Nullable Frame[] frames) {
    slots = entrySlots;
    Frame previous = entry;
    int bci = -1;
    for (int left = u2(); left > 0; left--) {
      Frame frame = previous.copy();
      frame.stack = OperandStack.EMPTY;
      bci += readFrame(frame) + 1;
      if (!starts.isStart(bci)) {
        throw new VerifyException("StackMapTable error: bad offset " + bci);
      }
      frames[bci] = frame;
      previous = frame;
    }
    if (position != table.length) {
      throw malformed("wrong attribute size");
    }
  }

  /** Applies the next entry to a copy of the previous frame, and returns its offset delta. */
  private int readFrame(Frame frame) {
    int type = u1();
    if (type < SAME_LOCALS_1_STACK_ITEM) {
      return type;
    }
    if (type < RESERVED) {
      readStack(frame, 1);
      return type - SAME_LOCALS_1_STACK_ITEM;
    }
    int delta = u2();
    if (type < SAME_LOCALS_1_STACK_ITEM_EXTENDED) {
      throw malformed("reserved frame type");
    } else if (type == SAME_LOCALS_1_STACK_ITEM_EXTENDED) {
      readStack(frame, 1);
    } else if (type < SAME_FRAME_EXTENDED) {
      chop(frame, SAME_FRAME_EXTENDED - type);
    } else if (type < FULL_FRAME) {
      append(frame, type - SAME_FRAME_EXTENDED);
    } else {
      readFullFrame(frame);
    }
    return delta;
  }

  /** Overwrites the previous frame's variables, so that the two share those that are the same. */
  private void readFullFrame(Frame frame) {
    int previousSlots = slots;
    slots = 0;
    frame.thisUninitialized = false;
    append(frame, u2());
    for (int slot = slots; slot < previousSlots; slot++) {
      frame.store(slot, VerificationType.TOP);
    }
    readStack(frame, u2());
  }

  private void append(Frame frame, int count) {
    for (int i = 0; i < count; i++) {
      VerificationType type = readType();
      if (slots + (type.fillsTwoSlots() ? 2 : 1) > code.maxLocals()) {
        throw malformed("more locals than max_locals");
      }
      slots = frame.store(slots, type);
      frame.thisUninitialized |= type == VerificationType.UNINITIALIZED_THIS;
    }
  }

  private void chop(Frame frame, int count) {
    int left = count;
    while (left > 0) {
      if (slots == 0) {
        throw malformed("bad chop");
      }
      if (frame.locals.get(--slots) != VerificationType.SECOND_HALF) {
        left--;
      }
      frame.store(slots, VerificationType.TOP);
    }
    if (frame.thisUninitialized) {
      Substitution probe =
          new Substitution(VerificationType.UNINITIALIZED_THIS, VerificationType.TOP);
      frame.thisUninitialized = frame.locals.substitute(probe) != frame.locals;
    }
  }

  private void readStack(Frame frame, int count) {
    for (int i = 0; i < count; i++) {
      frame.push(readType());
    }
    if (frame.stack.depth > code.maxStack()) {
      throw malformed("a stack deeper than max_stack");
    }
  }

  private VerificationType readType() {
    int tag = u1();
    if (tag < ITEM_OBJECT) {
      return SIMPLE_ITEMS.get(tag);
    }
    if (tag > ITEM_UNINITIALIZED) {
      throw malformed("bad verification type");
    }
    int operand = u2();
    if (tag == ITEM_OBJECT) {
      if (context.pool.tag(operand) != ConstantPool.CLASS) {
        throw malformed("bad class index");
      }
      return context.types.ofEntry(operand);
    }
    if (!starts.isStart(operand) || Bytes.u1(code.bytecode(), operand) != Opcodes.NEW) {
      throw malformed("bad offset for Uninitialized");
    }
    return context.types.uninitialized(operand);
  }

  private int u1() {
    if (position == table.length) {
      throw malformed("access beyond the end of attribute");
    }
    return Bytes.u1(table, position++);
  }

  private int u2() {
    return u1() << 8 | u1();
  }

  private static VerifyException malformed(String problem) {
    return VerifyException.malformed("StackMapTable format error: " + problem);
  }
}
