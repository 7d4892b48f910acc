package dev.inlay.runtime.classfile;

import java.util.ArrayList;
import java.util.List;

/** Takes well-formed descriptors apart (JVMS 4.3). */
public final class Descriptors {
  private Descriptors() {}

  /** The field descriptor of each parameter. */
  public static List<String> parameterTypes(String methodDescriptor) {
    List<String> types = new ArrayList<>();
    int start = 1;
    while (methodDescriptor.charAt(start) != ')') {
      int end = endOfType(methodDescriptor, start);
      types.add(methodDescriptor.substring(start, end));
      start = end;
    }
    return types;
  }

  /** The field descriptor of the result, or "V". */
  public static String returnType(String methodDescriptor) {
    // A class name may itself hold a parenthesis.
    int position = 1;
    while (methodDescriptor.charAt(position) != ')') {
      position = endOfType(methodDescriptor, position);
    }
    return methodDescriptor.substring(position + 1);
  }

  /** The local variables that the parameters fill, without a receiver. */
  public static int parameterSlots(String methodDescriptor) {
    int slots = 0;
    int position = 1;
    while (methodDescriptor.charAt(position) != ')') {
      slots += slots(methodDescriptor.charAt(position));
      position = endOfType(methodDescriptor, position);
    }
    return slots;
  }

  /** The slots that a value fills, given the first character of its descriptor. */
  public static int slots(char kind) {
    return switch (kind) {
      case 'V' -> 0;
      case 'J', 'D' -> 2;
      default -> 1;
    };
  }

  /** The position just after the field descriptor that starts at {@code start}. */
  public static int endOfType(String descriptor, int start) {
    int position = start;
    while (descriptor.charAt(position) == '[') {
      position++;
    }
    return descriptor.charAt(position) == 'L'
        ? descriptor.indexOf(';', position) + 1
        : position + 1;
  }

  /** A type as source code spells it, such as {@code java.lang.String[]}. */
  public static String sourceName(String fieldDescriptor) {
    return switch (fieldDescriptor.charAt(0)) {
      case '[' -> sourceName(fieldDescriptor.substring(1)) + "[]";
      case 'L' -> fieldDescriptor.substring(1, fieldDescriptor.length() - 1).replace('/', '.');
      case 'B' -> "byte";
      case 'C' -> "char";
      case 'D' -> "double";
      case 'F' -> "float";
      case 'I' -> "int";
      case 'J' -> "long";
      case 'S' -> "short";
      case 'Z' -> "boolean";
      default -> "void";
    };
  }
}
