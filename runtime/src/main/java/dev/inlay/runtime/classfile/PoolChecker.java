package dev.inlay.runtime.classfile;

import static dev.inlay.runtime.classfile.ConstantPool.CLASS;
import static dev.inlay.runtime.classfile.ConstantPool.DOUBLE;
import static dev.inlay.runtime.classfile.ConstantPool.DYNAMIC;
import static dev.inlay.runtime.classfile.ConstantPool.FIELDREF;
import static dev.inlay.runtime.classfile.ConstantPool.FLOAT;
import static dev.inlay.runtime.classfile.ConstantPool.INTEGER;
import static dev.inlay.runtime.classfile.ConstantPool.INTERFACE_METHODREF;
import static dev.inlay.runtime.classfile.ConstantPool.INVOKE_DYNAMIC;
import static dev.inlay.runtime.classfile.ConstantPool.LONG;
import static dev.inlay.runtime.classfile.ConstantPool.METHODREF;
import static dev.inlay.runtime.classfile.ConstantPool.METHOD_HANDLE;
import static dev.inlay.runtime.classfile.ConstantPool.METHOD_TYPE;
import static dev.inlay.runtime.classfile.ConstantPool.NAME_AND_TYPE;
import static dev.inlay.runtime.classfile.ConstantPool.STRING;
import static dev.inlay.runtime.classfile.ConstantPool.UTF8;

/** Checks the constant pool (JVMS 4.4), and the uses that the rest of the file makes of it. */
final class PoolChecker {
  // The roles that a Utf8 entry has passed for. A long text that is used often is read only once.
  private static final int CLASS_NAME = 1;
  private static final int FIELD_NAME = 2;
  private static final int METHOD_NAME = 4;
  private static final int FIELD_DESCRIPTOR = 8;
  private static final int METHOD_DESCRIPTOR = 16;

  private static final int LAST_FIELD_KIND = 4;
  private static final int INVOKE_VIRTUAL = 5;
  private static final int INVOKE_STATIC = 6;
  private static final int INVOKE_SPECIAL = 7;
  private static final int NEW_INVOKE_SPECIAL = 8;
  private static final int INVOKE_INTERFACE = 9;

  private final ConstantPool pool;
  private final NameSyntax syntax;
  private final byte[] roles;
  private final char[] parameterSlots;
  private int bootstrapMethodsNeeded;
  private int moduleTag;

  PoolChecker(ConstantPool pool) {
    this.pool = pool;
    this.syntax = new NameSyntax(pool.majorVersion);
    this.roles = new byte[pool.size()];
    this.parameterSlots = new char[pool.size()];
  }

  /** Checks the links between entries first, so that the checks of their texts can follow them. */
  void checkEntries() {
    if (pool.size() == 0) {
      throw new ClassFormatException("Illegal constant pool size 0");
    }
    for (int i = 1; i < pool.size(); i++) {
      checkLinks(i, pool.tag(i));
    }
    for (int i = 1; i < pool.size(); i++) {
      checkTexts(i, pool.tag(i));
    }
  }

  void refuseModuleEntries() {
    if (moduleTag != 0) {
      throw new ClassFormatException("Unknown constant tag " + moduleTag);
    }
  }

  /** How many entries the BootstrapMethods attribute must have. */
  int bootstrapMethodsNeeded() {
    return bootstrapMethodsNeeded;
  }

  private void checkLinks(int index, int tag) {
    switch (tag) {
      case 0, INTEGER, FLOAT -> {}
      case UTF8 -> checkEncoding(pool.offset(index));
      case LONG, DOUBLE -> {
        if (index + 1 == pool.size()) {
          throw new ClassFormatException("Invalid constant pool entry " + index);
        }
      }
      case CLASS, STRING -> expectLink(pool.first(index), UTF8);
      case FIELDREF, METHODREF, INTERFACE_METHODREF -> {
        expectLink(pool.first(index), CLASS);
        expectLink(pool.second(index), NAME_AND_TYPE);
      }
      case NAME_AND_TYPE -> {
        expectLink(pool.first(index), UTF8);
        expectLink(pool.second(index), UTF8);
      }
      case METHOD_HANDLE -> {
        requireVersion(tag, Versions.JAVA_7);
        expectLink(pool.referenceIndex(index), referenceTag(index));
      }
      case METHOD_TYPE -> {
        requireVersion(tag, Versions.JAVA_7);
        expectLink(pool.first(index), UTF8);
      }
      case DYNAMIC, INVOKE_DYNAMIC -> {
        requireVersion(tag, tag == DYNAMIC ? Versions.JAVA_11 : Versions.JAVA_7);
        expectLink(pool.second(index), NAME_AND_TYPE);
        bootstrapMethodsNeeded = Math.max(bootstrapMethodsNeeded, pool.first(index) + 1);
      }
      default -> moduleTag = tag;
    }
  }

  private void requireVersion(int tag, int version) {
    if (pool.majorVersion < version) {
      throw new ClassFormatException("Class file version does not support constant tag " + tag);
    }
  }

  private int referenceTag(int handle) {
    int kind = pool.referenceKind(handle);
    if (kind == 0 || kind > INVOKE_INTERFACE) {
      throw new ClassFormatException("Bad method handle kind at constant pool index " + handle);
    }
    if (kind <= LAST_FIELD_KIND) {
      return FIELDREF;
    }
    boolean eitherWay =
        (kind == INVOKE_STATIC || kind == INVOKE_SPECIAL) && pool.majorVersion >= Versions.JAVA_8;
    return kind == INVOKE_INTERFACE
            || (eitherWay && pool.tag(pool.referenceIndex(handle)) == INTERFACE_METHODREF)
        ? INTERFACE_METHODREF
        : METHODREF;
  }

  /** Modified UTF-8 (JVMS 4.4.7). Early compilers wrote needlessly long forms. */
  private void checkEncoding(int offset) {
    byte[] bytes = pool.bytes;
    int end = offset + 2 + Bytes.u2(bytes, offset);
    int position = offset + 2;
    while (position < end) {
      int lead = bytes[position++];
      if (lead > 0) {
        continue;
      }
      int more = (lead & 0xe0) == 0xc0 ? 1 : (lead & 0xf0) == 0xe0 ? 2 : 0;
      boolean legal = more != 0 && position + more <= end;
      int value = lead & 0x1f;
      for (int i = 0; legal && i < more; i++) {
        legal = (bytes[position] & 0xc0) == 0x80;
        value = value << 6 | (bytes[position++] & 0x3f);
      }
      boolean shortest = more == 1 ? value == 0 || value >= 0x80 : value >= 0x800;
      if (!legal || (!shortest && pool.majorVersion > Versions.JAVA_1_3)) {
        throw new ClassFormatException("Illegal UTF8 string in constant pool");
      }
    }
  }

  private void checkTexts(int index, int tag) {
    switch (tag) {
      case CLASS -> checkName(pool.first(index), CLASS_NAME, "class name");
      case METHOD_TYPE -> checkDescriptor("type", pool.first(index), METHOD_DESCRIPTOR);
      case NAME_AND_TYPE -> {
        if (pool.utf8(pool.second(index)).startsWith("(")) {
          checkMethod(pool.first(index), pool.second(index));
        } else {
          checkField(pool.first(index), pool.second(index));
        }
      }
      case FIELDREF, DYNAMIC ->
          checkDescriptor(
              pool.memberName(index), pool.second(pool.second(index)), FIELD_DESCRIPTOR);
      case METHODREF, INTERFACE_METHODREF, INVOKE_DYNAMIC -> {
        checkDescriptor(pool.memberName(index), pool.second(pool.second(index)), METHOD_DESCRIPTOR);
        if (tag == METHODREF && pool.memberName(index).equals("<clinit>")) {
          throw new ClassFormatException("Bad method name at constant pool index " + index);
        }
      }
      case METHOD_HANDLE -> {
        int kind = pool.referenceKind(index);
        boolean constructs = pool.memberName(pool.referenceIndex(index)).equals("<init>");
        if (kind >= INVOKE_VIRTUAL
            && kind <= NEW_INVOKE_SPECIAL
            && constructs != (kind == NEW_INVOKE_SPECIAL)) {
          throw new ClassFormatException("Bad method name at constant pool index " + index);
        }
      }
      default -> {}
    }
  }

  private void expectLink(int index, int tag) {
    if (pool.tag(index) != tag) {
      throw new ClassFormatException("Invalid constant pool index " + index);
    }
  }

  /** Checks the tag of the entry that the named item of the class file refers to. */
  void expect(int index, int tag, String item) {
    if (pool.tag(index) != tag) {
      throw new ClassFormatException(item + " " + index + " has bad constant type");
    }
  }

  void expectText(int index, String purpose) {
    if (pool.tag(index) != UTF8) {
      throw new ClassFormatException("Invalid constant pool index " + index + " for " + purpose);
    }
  }

  void checkFieldName(int name) {
    checkName(name, FIELD_NAME, "field name");
  }

  void checkField(int name, int descriptor) {
    checkFieldName(name);
    checkDescriptor(pool.utf8(name), descriptor, FIELD_DESCRIPTOR);
  }

  /** Checks a method's name and descriptor, and returns the slots that its parameters fill. */
  int checkMethod(int name, int descriptor) {
    checkName(name, METHOD_NAME, "method name");
    checkDescriptor(pool.utf8(name), descriptor, METHOD_DESCRIPTOR);
    String text = pool.utf8(name);
    if (text.charAt(0) == '<') {
      String type = pool.utf8(descriptor);
      boolean takesNothing = text.equals("<clinit>") && pool.majorVersion >= Versions.JAVA_7;
      if (takesNothing ? !type.equals("()V") : !type.endsWith(")V")) {
        throw illegalSignature("Method", text, type);
      }
    }
    return parameterSlots[descriptor];
  }

  private void checkName(int index, int role, String description) {
    expectText(index, description);
    if (!suits(index, role)) {
      throw new ClassFormatException("Illegal " + description + " \"" + pool.utf8(index) + "\"");
    }
  }

  private void checkDescriptor(String member, int index, int role) {
    expectText(index, "a descriptor");
    if (!suits(index, role)) {
      throw illegalSignature(
          role == FIELD_DESCRIPTOR ? "Field" : "Method", member, pool.utf8(index));
    }
  }

  private static ClassFormatException illegalSignature(String sort, String name, String type) {
    return new ClassFormatException(
        sort + " \"" + name + "\" has illegal signature \"" + type + "\"");
  }

  private boolean suits(int index, int role) {
    if ((roles[index] & role) != 0) {
      return true;
    }
    String text = pool.utf8(index);
    boolean legal =
        switch (role) {
          case CLASS_NAME -> syntax.isClassName(text);
          case FIELD_NAME -> syntax.isFieldName(text);
          case METHOD_NAME -> syntax.isMethodName(text);
          case FIELD_DESCRIPTOR -> syntax.isFieldDescriptor(text);
          default -> syntax.isMethodDescriptor(text);
        };
    if (!legal) {
      return false;
    }
    roles[index] = (byte) (roles[index] | role);
    if (role == METHOD_DESCRIPTOR) {
      parameterSlots[index] = (char) Math.min(Descriptors.parameterSlots(text), 0xffff);
    }
    return true;
  }
}
