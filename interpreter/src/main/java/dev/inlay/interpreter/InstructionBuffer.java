package dev.inlay.interpreter;

import dev.inlay.runtime.memory.Address;
import dev.inlay.runtime.memory.Memory;
import dev.inlay.runtime.methodarea.ClassStorage;
import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.util.Arrays;

/** Collects a method's decoded instructions, in the format that {@link Op} describes. */
final class InstructionBuffer {
  private ByteBuffer bytes;

  InstructionBuffer(int capacity) {
    bytes = ByteBuffer.allocate(capacity).order(ByteOrder.nativeOrder());
  }

  int size() {
    return bytes.position();
  }

  /** Adds an instruction with zeroes after its operands, and returns its offset. */
  int add(long word, int a, int b, int size) {
    int at = size();
    if (bytes.remaining() < size) {
      byte[] grown = Arrays.copyOf(bytes.array(), (at + size) * 2);
      bytes = ByteBuffer.wrap(grown).order(ByteOrder.nativeOrder());
    }
    bytes.putLong(at, word).putInt(at + Op.A, a).putInt(at + Op.B, b).position(at + size);
    return at;
  }

  void putInt(int at, int value) {
    bytes.putInt(at, value);
  }

  void putLong(int at, long value) {
    bytes.putLong(at, value);
  }

  void putOperandC(int instruction, int c) {
    long word = bytes.getLong(instruction);
    bytes.putLong(instruction, Op.word(Op.opcode(word), Op.index(word), c));
  }

  /** Copies the instructions into the metadata space, and returns their offset there. */
  int copyTo(ClassStorage storage, @Address long metadataBase) {
    int offset = storage.allocate(size());
    Memory.write(bytes.array(), 0, size(), metadataBase + offset);
    return offset;
  }
}
