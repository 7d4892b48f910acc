package dev.inlay.launcher.embedded;

import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.util.Arrays;
import java.util.List;
import java.util.concurrent.atomic.AtomicInteger;

/** Methods that take and give each sort of value. */
public final class Samples {
  private static final AtomicInteger COUNT = new AtomicInteger();

  private Samples() {}

  public static int next() {
    return COUNT.incrementAndGet();
  }

  public static String primitives(
      boolean z, byte b, char c, short s, int i, float f, long j, double d) {
    return List.of(z, b, c, s, i, f, j, d).toString();
  }

  public static Object same(Object value) {
    return value;
  }

  public static String which(int value) {
    return "int";
  }

  public static String which(double value) {
    return "double";
  }

  public static String which(Object value) {
    return "Object";
  }

  public static String which(CharSequence value) {
    return "CharSequence";
  }

  public static String which(Comparable<?> value) {
    return "Comparable";
  }

  public static int lengths(StringBuilder[] builders) {
    return Arrays.stream(builders).mapToInt(StringBuilder::length).sum();
  }

  public static Object[] cycle() {
    Object[] array = new Object[1];
    array[0] = array;
    return array;
  }

  public static Object[] nest(int depth) {
    Object[] array = {};
    for (int i = 0; i < depth; i++) {
      array = new Object[] {array};
    }
    return array;
  }

  public static void fail() throws IOException {
    throw new IOException("outer", new IllegalStateException("inner"));
  }

  public static long sum(int count) {
    long sum = 0;
    for (int i = 0; i < count; i++) {
      sum += i;
    }
    return sum;
  }

  public static native long twice(int value);

  public static native int down(int depth);

  public static native void raise();

  public static String catchRaised() {
    try {
      raise();
      return "nothing";
    } catch (Exception e) {
      return e.toString();
    }
  }

  public static void main(String[] arguments) throws IOException {
    Runtime.getRuntime().addShutdownHook(new Thread(() -> System.out.print(" hook")));
    System.out.print(
        new String(System.in.readAllBytes(), StandardCharsets.UTF_8) + System.getProperty("who"));
    System.err.print(arguments[0]);
    System.exit(7);
  }
}
