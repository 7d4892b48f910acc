package dev.inlay.runtime.classfile;

/** A component of a record class (JVMS 4.7.30). */
public final class RecordComponent extends Attributed {
  RecordComponent(ConstantPool pool, int offset) {
    super(pool, offset + 4);
  }

  /** The component's name. */
  public String name() {
    return pool.utf8At(attributes - 4);
  }

  /** The component's type. */
  public String descriptor() {
    return pool.utf8At(attributes - 2);
  }
}
