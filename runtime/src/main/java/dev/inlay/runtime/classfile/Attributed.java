package dev.inlay.runtime.classfile;

import java.util.Arrays;
import org.jspecify.annotations.Nullable;

/** A class, field, method or record component: what may carry annotations and a signature. */
public abstract class Attributed {
  final ConstantPool pool;

  /** The offset of the {@code attributes_count}. */
  final int attributes;

  Attributed(ConstantPool pool, int attributes) {
    this.pool = pool;
    this.attributes = attributes;
  }

  /** The generic signature. */
  public final @Nullable String signature() {
    int offset = find(Attribute.SIGNATURE);
    return offset == 0 ? null : pool.utf8At(offset);
  }

  /** The contents of RuntimeVisibleAnnotations, as the class library parses them. */
  public final byte @Nullable [] annotations() {
    return contents(Attribute.ANNOTATIONS);
  }

  /** The contents of RuntimeVisibleTypeAnnotations. */
  public final byte @Nullable [] typeAnnotations() {
    return contents(Attribute.TYPE_ANNOTATIONS);
  }

  /** Whether a run-time visible annotation has the type with this descriptor. */
  public final boolean hasAnnotation(String descriptor) {
    return annotationValue(descriptor) != null;
  }

  /** That annotation's first element if it is a string, else ""; null if there is no annotation. */
  public final @Nullable String annotationValue(String descriptor) {
    int offset = find(Attribute.ANNOTATIONS);
    return offset == 0 ? null : new AnnotationScanner(pool, offset).valueOf(descriptor);
  }

  final int find(Attribute attribute) {
    return attribute.find(pool, attributes);
  }

  final byte @Nullable [] contents(Attribute attribute) {
    int offset = find(attribute);
    return offset == 0
        ? null
        : Arrays.copyOfRange(pool.bytes, offset, offset + Bytes.s4(pool.bytes, offset - 4));
  }

  /** The attribute's leading constant pool index; 0 if it is absent. */
  final int index(Attribute attribute) {
    int offset = find(attribute);
    return offset == 0 ? 0 : Bytes.u2(pool.bytes, offset);
  }

  final int[] indices(Attribute attribute) {
    int offset = find(attribute);
    return offset == 0 ? new int[0] : Bytes.u2Table(pool.bytes, offset);
  }

  /** In old classes an attribute does the work of ACC_SYNTHETIC. */
  final int syntheticFlag() {
    return pool.majorVersion < Versions.JAVA_6 && find(Attribute.SYNTHETIC) != 0
        ? AccessFlags.ACC_SYNTHETIC
        : 0;
  }
}
