package dev.inlay.interpreter.bytecode;

import static dev.inlay.runtime.classfile.Opcodes.*;

import dev.inlay.runtime.classfile.CodeAttribute;
import dev.inlay.runtime.classfile.ConstantPool;
import dev.inlay.runtime.classfile.StackEffects;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.BitSet;
import java.util.List;

/**
 * A method's instructions in normal form, numbered from 0. Each operation has one opcode and one
 * operand: {@code iload_1} and {@code wide iload} become {@code iload}, every int constant becomes
 * {@code sipush}, every switch {@code lookupswitch}, and a branch names an instruction's index.
 * Subroutines are inlined. Each instruction remembers its offset in the class file.
 */
public final class Bytecode {
  /** An entry of the exception table, for the instructions from {@code start} up to {@code end}. */
  public record Handler(int start, int end, int target, int catchType) {
    public boolean covers(int index) {
      return start <= index && index < end;
    }
  }

  /** The ascending keys of a switch, and their targets followed by the default's. */
  @SuppressWarnings("ArrayRecordComponent")
  public record Switch(int[] keys, int[] targets) {
    @Override
    public String toString() {
      return Arrays.toString(keys) + " to " + Arrays.toString(targets);
    }
  }

  private static final int[] NO_TARGETS = {};

  final List<Handler> handlers = new ArrayList<>(0);
  final List<Switch> switches = new ArrayList<>(0);

  private final BitSet blockStarts = new BitSet();
  private byte[] opcodes;
  private int[] operands;
  private char[] offsets;
  private int size;
  private boolean entersMonitors;

  Bytecode(int capacity) {
    opcodes = new byte[capacity];
    operands = new int[capacity];
    offsets = new char[capacity];
  }

  public static Bytecode of(ConstantPool pool, CodeAttribute attribute) {
    Bytecode code = BytecodeReader.read(attribute);
    for (int i = 0; i < code.size; i++) {
      if (code.opcode(i) == JSR || code.opcode(i) == RET) {
        return BlockCopier.copy(code, new StackEffects(pool, attribute));
      }
    }
    return code;
  }

  /** The same, with blocks copied so that paths meet only with the same kinds on the stack. */
  public static Bytecode withUniformStacks(ConstantPool pool, CodeAttribute attribute) {
    return BlockCopier.copy(BytecodeReader.read(attribute), new StackEffects(pool, attribute));
  }

  public int size() {
    return size;
  }

  public int opcode(int index) {
    return opcodes[index] & 0xff;
  }

  /** A constant, a local, a constant pool index or a branch target, as the opcode says. */
  public int operand(int index) {
    return operands[index];
  }

  /** The local of an {@code iinc}, or the class of a {@code multianewarray}. */
  public int lowOperand(int index) {
    return operands[index] & 0xffff;
  }

  /** The increment of an {@code iinc}, or the dimensions of a {@code multianewarray}. */
  public int highOperand(int index) {
    return operands[index] >> 16;
  }

  public int bci(int index) {
    return offsets[index];
  }

  public Switch switchAt(int index) {
    return switches.get(operands[index]);
  }

  public List<Handler> handlers() {
    return handlers;
  }

  public boolean isCovered(int index) {
    for (Handler handler : handlers) {
      if (handler.covers(index)) {
        return true;
      }
    }
    return false;
  }

  public boolean entersMonitors() {
    return entersMonitors;
  }

  public boolean startsBlock(int index) {
    return blockStarts.get(index);
  }

  /** The first instruction of the basic block that holds this one. */
  public int blockStart(int index) {
    return blockStarts.previousSetBit(index);
  }

  /** The index after the last instruction of the basic block that holds this one. */
  public int blockEnd(int index) {
    int next = blockStarts.nextSetBit(index + 1);
    return next < 0 ? size : next;
  }

  /**
   * Whether instructions are counted from this one on. A run of them is counted at its start, and
   * ends with its block or with a call, so the count is right wherever a callee looks at it.
   */
  public boolean startsRun(int index) {
    return startsBlock(index)
        || (opcode(index - 1) >= INVOKEVIRTUAL && opcode(index - 1) <= INVOKEDYNAMIC);
  }

  /** How many of the class file's instructions follow this one in its run. */
  public int restOfRun(int index) {
    int count = 0;
    for (int i = index + 1; i < size && !startsRun(i); i++) {
      count += weight(i);
    }
    return count;
  }

  /** How many of the class file's instructions the run that starts here stands for. */
  public int runLength(int start) {
    return weight(start) + restOfRun(start);
  }

  /** The jumps that copying blocks has added share the offset of the instruction before them. */
  private int weight(int index) {
    return opcode(index) == GOTO
            && index > 0
            && bci(index) == bci(index - 1)
            && fallsThrough(index - 1)
        ? 0
        : 1;
  }

  /** Whether this is a comparison that only the next instruction, a branch, looks at. */
  public boolean feedsBranch(int index) {
    return opcode(index) >= LCMP
        && opcode(index) <= DCMPG
        && !startsBlock(index + 1)
        && opcode(index + 1) >= IFEQ
        && opcode(index + 1) <= IFLE;
  }

  /** Where an instruction may jump, apart from the next instruction and its handlers. */
  public int[] targets(int index) {
    int opcode = opcode(index);
    if (opcode == LOOKUPSWITCH) {
      return switchAt(index).targets;
    }
    return isBranch(opcode) ? new int[] {operands[index]} : NO_TARGETS;
  }

  public boolean fallsThrough(int index) {
    int opcode = opcode(index);
    return opcode != GOTO && opcode != ATHROW && (opcode < RET || opcode > RETURN);
  }

  /** Whether the operand is an instruction's index. */
  static boolean isBranch(int opcode) {
    return (opcode >= IFEQ && opcode <= JSR) || opcode == IFNULL || opcode == IFNONNULL;
  }

  int add(int opcode, int operand, int bci) {
    if (size == opcodes.length) {
      resize(size * 2 + 1);
    }
    entersMonitors |= opcode == MONITORENTER;
    opcodes[size] = (byte) opcode;
    operands[size] = operand;
    offsets[size] = (char) bci;
    return size++;
  }

  /**
   * Turns each branch's label into the index that {@code labels} gives it, and finds the blocks.
   */
  void finish(int[] labels) {
    resize(size);
    blockStarts.set(0);
    for (int i = 0; i < size; i++) {
      int[] targets = targets(i);
      for (int k = 0; k < targets.length; k++) {
        targets[k] = labels[targets[k]];
        blockStarts.set(targets[k]);
      }
      if (isBranch(opcode(i))) {
        operands[i] = targets[0];
      }
      if (targets.length > 0 || !fallsThrough(i)) {
        blockStarts.set(i + 1);
      }
    }
    for (Handler handler : handlers) {
      blockStarts.set(handler.start);
      blockStarts.set(handler.end);
      blockStarts.set(handler.target);
    }
  }

  private void resize(int capacity) {
    opcodes = Arrays.copyOf(opcodes, capacity);
    operands = Arrays.copyOf(operands, capacity);
    offsets = Arrays.copyOf(offsets, capacity);
  }
}
