package dev.inlay.launcher.random;

import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.stream.Stream;

/** The types of a random program's variables. */
enum Type {
  BOOLEAN("boolean", "true false"),
  BYTE("byte", "0 1 -1 127 -128"),
  CHAR("char", "0 1 127 128 255 256 32767 32768 65535"),
  SHORT("short", "0 1 -1 255 -129 32767 -32768"),
  INT("int", "0 1 -1 2 31 32 33 64 128 65536 16777217 0x7fffffff 0x7ffffffe 0x80000000 0x80000001"),
  LONG(
      "long",
      "0L 1L -1L 63L 64L 0x7fffffffL 0x80000000L 0xffffffffL 0x100000000L 0x20000000000001L"
          + " Long.MAX_VALUE Long.MIN_VALUE"),
  FLOAT(
      "float",
      "0f -0f 1f 2f -0.5f 1e30f 0x1p31f -0x1p63f Float.NaN Float.MIN_VALUE Float.MAX_VALUE"
          + " Float.POSITIVE_INFINITY Float.NEGATIVE_INFINITY"),
  DOUBLE(
      "double",
      "0d -0d 1d -1d 0.1 -2.5 0x1p31 0x1p63 Double.NaN Double.MIN_VALUE Double.MAX_VALUE"
          + " Double.POSITIVE_INFINITY Double.NEGATIVE_INFINITY"),
  BOX("Box", ""),
  PAIR("Pair", ""),
  BASE("Base", ""),
  OP("Op", ""),
  OBJECT("Object", ""),
  BOOLEANS(BOOLEAN),
  BYTES(BYTE),
  CHARS(CHAR),
  SHORTS(SHORT),
  INTS(INT),
  LONGS(LONG),
  FLOATS(FLOAT),
  DOUBLES(DOUBLE),
  BOXES(BOX),
  OBJECTS(OBJECT),
  MATRIX(INTS);

  /** Arrays are at least this long, except for those that are made to cause trouble. */
  static final int USUAL_LENGTH = 8;

  static final List<Type> NUMBERS = List.of(BYTE, CHAR, SHORT, INT, INT, LONG, FLOAT, DOUBLE);
  static final List<Type> ARRAYS = Stream.of(values()).filter(Type::isArray).toList();

  private final String source;
  private final String boundaries;
  private final Type element;

  Type(String source, String boundaries) {
    this.source = source;
    this.boundaries = boundaries;
    this.element = null;
  }

  Type(Type element) {
    this.source = element.source + "[]";
    this.boundaries = "";
    this.element = element;
  }

  /** Picks a type, favouring those that real programs use most. */
  static Type any(Dice dice) {
    return switch (dice.below(10)) {
      case 0, 1 -> dice.pick(List.of(INT, INT, LONG, BOOLEAN));
      case 2, 3, 4, 5 -> dice.pick(NUMBERS);
      case 6, 7, 8 -> dice.pick(List.of(BOX, BOX, BOX, PAIR, BASE, OP, OBJECT));
      default -> dice.oneIn(3) ? INTS : dice.pick(ARRAYS);
    };
  }

  boolean isPrimitive() {
    return !boundaries.isEmpty();
  }

  boolean isFloating() {
    return this == FLOAT || this == DOUBLE;
  }

  boolean isArray() {
    return element != null;
  }

  Type element() {
    return element;
  }

  Optional<Type> array() {
    return ARRAYS.stream().filter(array -> array.element == this).findFirst();
  }

  /** Returns the name of the program's static field of this type. */
  String global() {
    return "the" + name().charAt(0) + name().substring(1).toLowerCase(Locale.ROOT);
  }

  /** Returns a primitive constant: a boundary value, a small number or any bits. */
  String literal(Dice dice) {
    if (this == BOOLEAN) {
      return dice.word(boundaries);
    }
    return cast(
        switch (dice.below(5)) {
          case 0, 1 -> dice.word(boundaries);
          case 2, 3 -> dice.between(-9, 40) + (isFloating() ? ".25" : "");
          default -> (dice.bits() >> dice.below(56)) + "L";
        });
  }

  String cast(String expression) {
    return "((" + source + ") (" + expression + "))";
  }

  @Override
  public String toString() {
    return source;
  }
}
