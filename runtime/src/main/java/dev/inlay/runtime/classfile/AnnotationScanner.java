package dev.inlay.runtime.classfile;

import org.jspecify.annotations.Nullable;

/**
 * Looks through a RuntimeVisibleAnnotations attribute (JVMS 4.7.16). Format checking leaves
 * annotations alone, so the contents may be anything: malformed ones end the search.
 */
final class AnnotationScanner {
  private static final int DEEPEST = 256;

  private final ConstantPool pool;
  private final int end;
  private int position;

  AnnotationScanner(ConstantPool pool, int contents) {
    this.pool = pool;
    this.position = contents;
    this.end = contents + Bytes.s4(pool.bytes, contents - 4);
  }

  @Nullable String valueOf(String descriptor) {
    for (int left = u2(); left > 0 && position < end; left--) {
      int type = u2();
      if (pool.tag(type) == ConstantPool.UTF8 && pool.utf8(type).equals(descriptor)) {
        return firstString();
      }
      skipPairs(0);
    }
    return null;
  }

  private String firstString() {
    boolean hasPairs = u2() > 0;
    position += 2;
    int value = hasPairs && position < end && pool.bytes[position++] == 's' ? u2() : 0;
    return pool.tag(value) == ConstantPool.UTF8 ? pool.utf8(value) : "";
  }

  private void skipPairs(int depth) {
    for (int left = u2(); left > 0 && position < end; left--) {
      position += 2;
      skipValue(depth);
    }
  }

  private void skipValue(int depth) {
    if (position >= end || depth > DEEPEST) {
      position = end;
      return;
    }
    switch (pool.bytes[position++]) {
      case 'e' -> position += 4;
      case '@' -> {
        position += 2;
        skipPairs(depth + 1);
      }
      case '[' -> {
        for (int left = u2(); left > 0 && position < end; left--) {
          skipValue(depth + 1);
        }
      }
      default -> position += 2;
    }
  }

  private int u2() {
    position += 2;
    return position <= end ? Bytes.u2(pool.bytes, position - 2) : 0;
  }
}
