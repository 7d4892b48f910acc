package dev.inlay.runtime.natives.reflect;

import dev.inlay.runtime.GuestException;
import dev.inlay.runtime.memory.Ref;
import dev.inlay.runtime.methodarea.Kind;
import dev.inlay.runtime.methodarea.VmClass;
import dev.inlay.runtime.objects.Boxes;
import dev.inlay.runtime.thread.VmThread;

/** The unboxing and widening that reflection applies to primitive values (JLS 5.1.2). */
public final class Widening {
  private Widening() {}

  /** Whether a value of one kind is, or widens to, one of the other. */
  public static boolean allows(Kind from, Kind to) {
    return from == to || (from != Kind.BOOLEAN && to != Kind.CHAR && rank(from) < rank(to));
  }

  /** Converts the bits that a frame's slot would hold. */
  public static long widen(Kind from, Kind to, long bits) {
    if (from == to) {
      return bits;
    }
    if (!allows(from, to)) {
      throw mismatch();
    }
    return switch (to) {
      case FLOAT -> Float.floatToRawIntBits((float) bits);
      case DOUBLE ->
          Double.doubleToRawLongBits(
              from == Kind.FLOAT ? Float.intBitsToFloat((int) bits) : (double) bits);
      default -> bits;
    };
  }

  static long unbox(VmThread thread, @Ref long box, Kind to) {
    if (box == 0) {
      throw GuestException.of("IllegalArgumentException", null);
    }
    VmClass type = thread.classOf(box);
    for (Kind kind : Kind.values()) {
      if (kind != Kind.REFERENCE && type.name.equals(Boxes.className(kind))) {
        return widen(kind, to, Boxes.unbox(thread, box));
      }
    }
    throw mismatch();
  }

  static GuestException mismatch() {
    return GuestException.of("IllegalArgumentException", "argument type mismatch");
  }

  private static int rank(Kind kind) {
    return switch (kind) {
      case BYTE -> 1;
      case CHAR, SHORT -> 2;
      case INT -> 3;
      case LONG -> 4;
      case FLOAT -> 5;
      case DOUBLE -> 6;
      default -> 0;
    };
  }
}
