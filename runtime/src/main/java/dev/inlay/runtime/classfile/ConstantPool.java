package dev.inlay.runtime.classfile;

import java.io.ByteArrayInputStream;
import java.io.DataInputStream;
import java.io.IOException;
import java.nio.charset.StandardCharsets;
import org.jspecify.annotations.Nullable;

/**
 * The constant pool (JVMS 4.4). The accessors trust that the entry has the tag that they expect:
 * format checking sees to that within the class file, and the verifier within code.
 */
public final class ConstantPool {
  public static final int UTF8 = 1;
  public static final int INTEGER = 3;
  public static final int FLOAT = 4;
  public static final int LONG = 5;
  public static final int DOUBLE = 6;
  public static final int CLASS = 7;
  public static final int STRING = 8;
  public static final int FIELDREF = 9;
  public static final int METHODREF = 10;
  public static final int INTERFACE_METHODREF = 11;
  public static final int NAME_AND_TYPE = 12;
  public static final int METHOD_HANDLE = 15;
  public static final int METHOD_TYPE = 16;
  public static final int DYNAMIC = 17;
  public static final int INVOKE_DYNAMIC = 18;

  /** The whole class file. */
  final byte[] bytes;

  /** The offset of the first byte after the pool. */
  final int end;

  final int majorVersion;

  /** Where each entry's contents start, just after its tag; 0 for an unusable index. */
  private final int[] offsets;

  /** Filled without a lock: strings are immutable, so a race only repeats the decoding. */
  private final @Nullable String[] texts;

  ConstantPool(byte[] bytes) {
    int count = Bytes.u2(bytes, 8);
    int[] starts = new int[count];
    int position = 10;
    for (int i = 1; i < count; i++) {
      int tag = bytes[position++];
      starts[i] = position;
      switch (tag) {
        case UTF8 -> position += 2 + ((bytes[position] & 0xff) << 8 | (bytes[position + 1] & 0xff));
        case CLASS, STRING, METHOD_TYPE -> position += 2;
        case METHOD_HANDLE -> position += 3;
        case INTEGER, FLOAT, FIELDREF, METHODREF, INTERFACE_METHODREF -> position += 4;
        case NAME_AND_TYPE, DYNAMIC, INVOKE_DYNAMIC -> position += 4;
        case LONG, DOUBLE -> {
          position += 8;
          i++;
        }
        default -> position = skipModuleEntry(tag, position);
      }
    }
    this.bytes = bytes;
    this.majorVersion = Bytes.u2(bytes, 6);
    this.offsets = starts;
    this.texts = new String[count];
    this.end = position;
  }

  /** Module and Package entries are read past, so that a module-info is refused as one. */
  private static int skipModuleEntry(int tag, int position) {
    if (tag != 19 && tag != 20) {
      throw new ClassFormatException("Unknown constant tag " + (tag & 0xff));
    }
    return position + 2;
  }

  /** The {@code constant_pool_count}: valid indices are below it, from 1. */
  public int size() {
    return offsets.length;
  }

  /** The entry's tag; 0 for any index that names no entry. */
  public int tag(int index) {
    return index >= offsets.length || offsets[index] == 0 ? 0 : bytes[offsets[index] - 1];
  }

  /** Whether the entry is one that {@code ldc} and bootstrap methods can load. */
  public boolean isLoadable(int index) {
    int tag = tag(index);
    return (tag >= INTEGER && tag <= STRING) || (tag >= METHOD_HANDLE && tag <= DYNAMIC);
  }

  /** The descriptor of the value that a loadable entry gives. */
  public String constantType(int index) {
    return switch (tag(index)) {
      case INTEGER -> "I";
      case FLOAT -> "F";
      case LONG -> "J";
      case DOUBLE -> "D";
      case STRING -> "Ljava/lang/String;";
      case CLASS -> "Ljava/lang/Class;";
      case METHOD_HANDLE -> "Ljava/lang/invoke/MethodHandle;";
      case METHOD_TYPE -> "Ljava/lang/invoke/MethodType;";
      default -> memberDescriptor(index);
    };
  }

  /** The text of a Utf8 entry. */
  public String utf8(int index) {
    String text = texts[index];
    if (text == null) {
      text = decode(offsets[index]);
      texts[index] = text;
    }
    return text;
  }

  private String decode(int offset) {
    int length = Bytes.u2(bytes, offset);
    String ascii = new String(bytes, offset + 2, length, StandardCharsets.US_ASCII);
    if (ascii.indexOf(0xfffd) < 0) {
      return ascii;
    }
    try {
      return new DataInputStream(new ByteArrayInputStream(bytes, offset, length + 2)).readUTF();
    } catch (IOException e) {
      throw new ClassFormatException("Illegal UTF8 string in constant pool");
    }
  }

  /** The bits of an Integer or Float entry. */
  public int intBits(int index) {
    return Bytes.s4(bytes, offsets[index]);
  }

  /** The bits of a Long or Double entry. */
  public long longBits(int index) {
    return (long) intBits(index) << 32 | (Bytes.s4(bytes, offsets[index] + 4) & 0xffffffffL);
  }

  /** The name in a Class entry: an internal name, or the descriptor of an array type. */
  public String className(int index) {
    return utf8(first(index));
  }

  /** The text of a String entry. */
  public String string(int index) {
    return utf8(first(index));
  }

  /** The descriptor in a MethodType entry. */
  public String methodType(int index) {
    return utf8(first(index));
  }

  /** The Class entry that a field or method reference names. */
  public int classIndex(int memberRef) {
    return first(memberRef);
  }

  /** The name in a field or method reference, or a Dynamic or InvokeDynamic entry. */
  public String memberName(int index) {
    return name(nameAndTypeIndex(index));
  }

  /** The descriptor in a field or method reference, or a Dynamic or InvokeDynamic entry. */
  public String memberDescriptor(int index) {
    return descriptor(nameAndTypeIndex(index));
  }

  /** The NameAndType entry of a field or method reference, or a Dynamic or InvokeDynamic entry. */
  public int nameAndTypeIndex(int index) {
    return second(index);
  }

  /** The name in a NameAndType entry. */
  public String name(int nameAndType) {
    return utf8(first(nameAndType));
  }

  /** The descriptor in a NameAndType entry. */
  public String descriptor(int nameAndType) {
    return utf8(second(nameAndType));
  }

  /** The kind of a MethodHandle entry (JVMS 5.4.3.5), from 1 to 9. */
  public int referenceKind(int index) {
    return Bytes.u1(bytes, offsets[index]);
  }

  /** The field or method reference of a MethodHandle entry. */
  public int referenceIndex(int index) {
    return Bytes.u2(bytes, offsets[index] + 1);
  }

  /** The place in {@link ClassFile#bootstrapMethods} of a Dynamic or InvokeDynamic entry. */
  public int bootstrapIndex(int index) {
    return first(index);
  }

  int offset(int index) {
    return offsets[index];
  }

  /** The entry's first 16-bit item. */
  int first(int index) {
    return Bytes.u2(bytes, offsets[index]);
  }

  /** The entry's second 16-bit item. */
  int second(int index) {
    return Bytes.u2(bytes, offsets[index] + 2);
  }

  /** The text of the Utf8 entry whose index stands at {@code offset} in the class file. */
  String utf8At(int offset) {
    return utf8(Bytes.u2(bytes, offset));
  }
}
