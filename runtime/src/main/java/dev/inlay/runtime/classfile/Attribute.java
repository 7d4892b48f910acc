package dev.inlay.runtime.classfile;

import java.util.List;
import org.jspecify.annotations.Nullable;

/** The attributes that Inlay reads or checks (JVMS 4.7). An older class's namesake is ignored. */
enum Attribute {
  CONSTANT_VALUE("ConstantValue", Versions.JAVA_1),
  CODE("Code", Versions.JAVA_1),
  STACK_MAP_TABLE("StackMapTable", Versions.JAVA_6),
  EXCEPTIONS("Exceptions", Versions.JAVA_1),
  INNER_CLASSES("InnerClasses", Versions.JAVA_1),
  ENCLOSING_METHOD("EnclosingMethod", Versions.JAVA_5),
  SYNTHETIC("Synthetic", Versions.JAVA_1),
  SIGNATURE("Signature", Versions.JAVA_5),
  SOURCE_FILE("SourceFile", Versions.JAVA_1),
  SOURCE_DEBUG_EXTENSION("SourceDebugExtension", Versions.JAVA_1),
  LINE_NUMBER_TABLE("LineNumberTable", Versions.JAVA_1),
  LOCAL_VARIABLE_TABLE("LocalVariableTable", Versions.JAVA_1),
  LOCAL_VARIABLE_TYPE_TABLE("LocalVariableTypeTable", Versions.JAVA_5),
  DEPRECATED("Deprecated", Versions.JAVA_1),
  ANNOTATIONS("RuntimeVisibleAnnotations", Versions.JAVA_5),
  INVISIBLE_ANNOTATIONS("RuntimeInvisibleAnnotations", Versions.JAVA_5),
  PARAMETER_ANNOTATIONS("RuntimeVisibleParameterAnnotations", Versions.JAVA_5),
  INVISIBLE_PARAMETER_ANNOTATIONS("RuntimeInvisibleParameterAnnotations", Versions.JAVA_5),
  TYPE_ANNOTATIONS("RuntimeVisibleTypeAnnotations", Versions.JAVA_5),
  INVISIBLE_TYPE_ANNOTATIONS("RuntimeInvisibleTypeAnnotations", Versions.JAVA_5),
  ANNOTATION_DEFAULT("AnnotationDefault", Versions.JAVA_5),
  BOOTSTRAP_METHODS("BootstrapMethods", Versions.JAVA_7),
  // HotSpot honours this one in a class of any version.
  METHOD_PARAMETERS("MethodParameters", Versions.JAVA_1),
  NEST_HOST("NestHost", Versions.JAVA_11),
  NEST_MEMBERS("NestMembers", Versions.JAVA_11),
  RECORD("Record", Versions.JAVA_16),
  PERMITTED_SUBCLASSES("PermittedSubclasses", Versions.JAVA_17);

  private final String label;
  private final int since;

  Attribute(String label, int since) {
    this.label = label;
    this.since = since;
  }

  /** Whether the {@code attribute_info} at {@code offset} is of this kind. */
  boolean isAt(ConstantPool pool, int offset) {
    return pool.majorVersion >= since && pool.utf8At(offset).equals(label);
  }

  /** The kind, among {@code kinds}, of the {@code attribute_info} at {@code offset}. */
  static @Nullable Attribute at(ConstantPool pool, int offset, List<Attribute> kinds) {
    for (Attribute kind : kinds) {
      if (kind.isAt(pool, offset)) {
        return kind;
      }
    }
    return null;
  }

  /** Whether a table may hold this attribute more than once. */
  boolean mayRepeat() {
    return this == SYNTHETIC
        || this == DEPRECATED
        || this == LINE_NUMBER_TABLE
        || this == LOCAL_VARIABLE_TABLE
        || this == LOCAL_VARIABLE_TYPE_TABLE;
  }

  /** Where this attribute's contents start in the table at {@code table}; 0 if it is absent. */
  int find(ConstantPool pool, int table) {
    int position = table + 2;
    for (int left = Bytes.u2(pool.bytes, table); left > 0; left--) {
      if (isAt(pool, position)) {
        return position + 6;
      }
      position = next(pool.bytes, position);
    }
    return 0;
  }

  /** The offset after the {@code attribute_info} at {@code offset}. */
  static int next(byte[] bytes, int offset) {
    int length = Bytes.s4(bytes, offset + 2);
    if (length < 0 || length > bytes.length - offset - 6) {
      throw ClassFormatException.truncated();
    }
    return offset + 6 + length;
  }

  /** The offset after the table of attributes at {@code table}. */
  static int skipTable(byte[] bytes, int table) {
    int position = table + 2;
    for (int left = Bytes.u2(bytes, table); left > 0; left--) {
      position = next(bytes, position);
    }
    return position;
  }

  @Override
  public String toString() {
    return label;
  }
}
