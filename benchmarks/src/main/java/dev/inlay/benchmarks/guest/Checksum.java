package dev.inlay.benchmarks.guest;

import java.lang.reflect.Array;
import java.util.Collection;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** Folds results into one number that is the same on every JVM. */
public final class Checksum {
  private Checksum() {}

  /** Adds a value to a running checksum; order matters. */
  public static long mix(long checksum, long value) {
    return checksum * 1_000_003 + value;
  }

  /** Keeps a float's precision, since JVMs may differ in the last bit of {@code Math.sin}. */
  public static long ofApproximate(double value) {
    return Float.floatToIntBits((float) value);
  }

  /** Digests a value by content. Hash codes would not do: many rest on an object's identity. */
  static long ofValue(@Nullable Object value) {
    if (value == null) {
      return 0;
    }
    if (value instanceof Double number) {
      return ofApproximate(number);
    }
    if (value instanceof Number
        || value instanceof CharSequence
        || value instanceof Character
        || value instanceof Boolean
        || value instanceof Enum) {
      return value.toString().hashCode();
    }
    if (value instanceof List<?> list) {
      return ofValue(list.toArray());
    }
    if (value instanceof Map<?, ?> map) {
      return ofValue(map.entrySet());
    }
    if (value instanceof Map.Entry<?, ?> entry) {
      return mix(ofValue(entry.getKey()), ofValue(entry.getValue()));
    }
    long checksum = 1;
    if (value instanceof Collection<?> unordered) {
      for (Object element : unordered) {
        checksum += ofValue(element);
      }
    } else if (value.getClass().isArray()) {
      for (int i = 0; i < Array.getLength(value); i++) {
        checksum = mix(checksum, ofValue(Array.get(value, i)));
      }
    }
    return checksum;
  }
}
