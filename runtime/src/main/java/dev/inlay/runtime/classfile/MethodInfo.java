package dev.inlay.runtime.classfile;

import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** A method (JVMS 4.6). */
public final class MethodInfo extends Attributed {
  /** Set without a lock: a CodeAttribute's fields are final, so a race only repeats the work. */
  private @Nullable CodeAttribute code;

  MethodInfo(ConstantPool pool, int offset) {
    super(pool, offset + 6);
  }

  /** The flags, without the bits that are reserved or that a class initialiser ignores. */
  public int accessFlags() {
    int flags = declaredFlags();
    if (flags != AccessFlags.ACC_STATIC && name().equals("<clinit>")) {
      return AccessFlags.ACC_STATIC;
    }
    return flags | syntheticFlag();
  }

  int declaredFlags() {
    return Bytes.u2(pool.bytes, attributes - 6) & AccessFlags.OF_METHOD;
  }

  /** The method's name. */
  public String name() {
    return pool.utf8At(attributes - 4);
  }

  /** The types of the parameters and the result. */
  public String descriptor() {
    return pool.utf8At(attributes - 2);
  }

  /** The code; null for an abstract or native method. */
  public @Nullable CodeAttribute code() {
    CodeAttribute parsed = code;
    if (parsed == null) {
      int offset = find(Attribute.CODE);
      if (offset != 0) {
        parsed = new CodeAttribute(pool, offset);
        code = parsed;
      }
    }
    return parsed;
  }

  /** The Class entries of the exceptions that the method declares. */
  public int[] exceptionIndices() {
    return indices(Attribute.EXCEPTIONS);
  }

  /** The contents of RuntimeVisibleParameterAnnotations. */
  public byte @Nullable [] parameterAnnotations() {
    return contents(Attribute.PARAMETER_ANNOTATIONS);
  }

  /** The contents of AnnotationDefault. */
  public byte @Nullable [] annotationDefault() {
    return contents(Attribute.ANNOTATION_DEFAULT);
  }

  /** The entries of MethodParameters; null if the attribute is absent. */
  public @Nullable List<Parameter> parameters() {
    int offset = find(Attribute.METHOD_PARAMETERS);
    if (offset == 0) {
      return null;
    }
    List<Parameter> parameters = new ArrayList<>();
    for (int i = 0; i < Bytes.u1(pool.bytes, offset); i++) {
      int entry = offset + 1 + 4 * i;
      parameters.add(new Parameter(Bytes.u2(pool.bytes, entry), Bytes.u2(pool.bytes, entry + 2)));
    }
    return parameters;
  }

  /**
   * A formal parameter (JVMS 4.7.24).
   *
   * @param nameIndex 0 for no name; unchecked, since reflection is what reports a bad one
   * @param accessFlags the flags as written
   */
  public record Parameter(int nameIndex, int accessFlags) {}
}
