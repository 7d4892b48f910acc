package dev.inlay.runtime.classfile;

/** The grammar of names and descriptors (JVMS 4.2, 4.3). */
final class NameSyntax {
  private static final int MOST_DIMENSIONS = 255;

  /** Before Java 5, names were Java identifiers. */
  private final boolean identifiersOnly;

  NameSyntax(int majorVersion) {
    this.identifiersOnly = majorVersion < Versions.JAVA_5;
  }

  /** Whether the text may stand in a Class entry. */
  boolean isClassName(String text) {
    return text.startsWith("[") ? isFieldDescriptor(text) : isBinaryName(text, 0, text.length());
  }

  boolean isFieldName(String text) {
    return text.indexOf('/') < 0 && isBinaryName(text, 0, text.length());
  }

  boolean isMethodName(String text) {
    return text.indexOf('<') < 0
        ? text.indexOf('>') < 0 && isFieldName(text)
        : text.equals("<init>") || text.equals("<clinit>");
  }

  boolean isFieldDescriptor(String text) {
    return endOfType(text, 0) == text.length();
  }

  boolean isMethodDescriptor(String text) {
    if (!text.startsWith("(")) {
      return false;
    }
    int position = 1;
    while (position > 0 && position < text.length() && text.charAt(position) != ')') {
      position = endOfType(text, position);
    }
    if (position < 0 || position + 1 >= text.length()) {
      return false;
    }
    int result = position + 1;
    return (text.charAt(result) == 'V' ? result + 1 : endOfType(text, result)) == text.length();
  }

  /**
   * The position after the field descriptor at {@code start}; -1 if there is none. A bad class name
   * in it is refused at once.
   */
  private int endOfType(String text, int start) {
    int position = start;
    while (position < text.length() && text.charAt(position) == '[') {
      position++;
    }
    if (position == text.length() || position - start > MOST_DIMENSIONS) {
      return -1;
    }
    return switch (text.charAt(position)) {
      case 'B', 'C', 'D', 'F', 'I', 'J', 'S', 'Z' -> position + 1;
      case 'L' -> {
        int end = text.indexOf(';', position);
        if (end >= 0 && !isBinaryName(text, position + 1, end)) {
          throw new ClassFormatException(
              "Class name is empty or contains illegal character in descriptor " + text);
        }
        yield end < 0 ? -1 : end + 1;
      }
      default -> -1;
    };
  }

  private boolean isBinaryName(String text, int start, int end) {
    if (identifiersOnly) {
      return isIdentifierPath(text, start, end);
    }
    char previous = '/';
    for (int i = start; i < end; i++) {
      char c = text.charAt(i);
      if (c == '.' || c == ';' || c == '[' || (c == '/' && previous == '/')) {
        return false;
      }
      previous = c;
    }
    return previous != '/';
  }

  private static boolean isIdentifierPath(String text, int start, int end) {
    int previous = 0;
    int position = start;
    while (position < end) {
      int c = text.codePointAt(position);
      boolean legal;
      if (c == '/') {
        legal = previous != '/';
      } else if (position == start) {
        legal = Character.isJavaIdentifierStart(c);
      } else {
        // Control characters count as ignorable parts of an identifier, but not here.
        legal = Character.isJavaIdentifierPart(c) && (c == 0 || (c > ' ' && c != 0x7f));
      }
      if (!legal) {
        return false;
      }
      previous = c;
      position += Character.charCount(c);
    }
    return start < end;
  }
}
