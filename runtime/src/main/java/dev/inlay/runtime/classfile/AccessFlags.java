package dev.inlay.runtime.classfile;

/** The flags of classes, fields and methods (JVMS 4.1, 4.5, 4.6). */
public final class AccessFlags {
  public static final int ACC_PUBLIC = 0x0001;
  public static final int ACC_PRIVATE = 0x0002;
  public static final int ACC_PROTECTED = 0x0004;
  public static final int ACC_STATIC = 0x0008;
  public static final int ACC_FINAL = 0x0010;
  public static final int ACC_SUPER = 0x0020;
  public static final int ACC_SYNCHRONIZED = 0x0020;
  public static final int ACC_VOLATILE = 0x0040;
  public static final int ACC_BRIDGE = 0x0040;
  public static final int ACC_TRANSIENT = 0x0080;
  public static final int ACC_VARARGS = 0x0080;
  public static final int ACC_NATIVE = 0x0100;
  public static final int ACC_INTERFACE = 0x0200;
  public static final int ACC_ABSTRACT = 0x0400;
  public static final int ACC_STRICT = 0x0800;
  public static final int ACC_SYNTHETIC = 0x1000;
  public static final int ACC_ANNOTATION = 0x2000;
  public static final int ACC_ENUM = 0x4000;
  public static final int ACC_MODULE = 0x8000;

  // The bits that have a meaning in each place; the rest are reserved, and ignored.
  static final int OF_CLASS = 0x7631;
  static final int OF_INNER_CLASS = OF_CLASS | ACC_PRIVATE | ACC_PROTECTED | ACC_STATIC;
  static final int OF_FIELD = 0x50df;
  static final int OF_METHOD = 0x1dff;

  private AccessFlags() {}

  /** Compilers before Java 6 could leave an interface's ACC_ABSTRACT out. */
  static int withImpliedAbstract(int flags, int majorVersion) {
    return (flags & ACC_INTERFACE) != 0 && majorVersion < Versions.JAVA_6
        ? flags | ACC_ABSTRACT
        : flags;
  }
}
