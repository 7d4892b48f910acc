package dev.inlay.runtime.classfile;

/** A field (JVMS 4.5). */
public final class FieldInfo extends Attributed {
  FieldInfo(ConstantPool pool, int offset) {
    super(pool, offset + 6);
  }

  /** The flags, without reserved bits. */
  public int accessFlags() {
    return (Bytes.u2(pool.bytes, attributes - 6) & AccessFlags.OF_FIELD) | syntheticFlag();
  }

  /** The field's name. */
  public String name() {
    return pool.utf8At(attributes - 4);
  }

  /** The field's type. */
  public String descriptor() {
    return pool.utf8At(attributes - 2);
  }

  /** The entry that holds a static field's initial value; 0 if there is none. */
  public int constantValueIndex() {
    return (accessFlags() & AccessFlags.ACC_STATIC) == 0 ? 0 : index(Attribute.CONSTANT_VALUE);
  }
}
