package dev.inlay.launcher.fuzz;

import java.util.Arrays;
import java.util.SplittableRandom;
import org.objectweb.asm.ClassReader;

/** Damages a class file with no regard for its structure. */
final class ByteMutations {
  private static final int[] EDGES = {0, 1, 0x7f, 0x80, 0xff, '/', ';', '[', '(', ')', '<', 'J'};

  private final SplittableRandom random;

  ByteMutations(SplittableRandom random) {
    this.random = random;
  }

  byte[] apply(byte[] original) {
    // Most of a file is the constant pool's text, which would otherwise take most of the damage.
    int first = random.nextInt(3) == 0 ? 0 : new ClassReader(original).header;
    int at = random.nextInt(first, original.length);
    byte[] bytes = original.clone();
    switch (random.nextInt(16)) {
      case 0 -> bytes = Arrays.copyOf(original, at);
      case 1 -> {
        bytes = Arrays.copyOf(original, original.length + 1);
        System.arraycopy(original, at, bytes, at + 1, original.length - at);
      }
      case 2 -> bytes[7] = (byte) random.nextInt(43, 64);
      case 3, 4, 5 -> bytes[at] ^= (byte) (1 << random.nextInt(8));
      case 6, 7, 8 -> bytes[at] = (byte) EDGES[random.nextInt(EDGES.length)];
      case 9, 10, 11 -> bytes[at] += (byte) (random.nextBoolean() ? 1 : -1);
      case 12, 13 -> bytes[at] = original[random.nextInt(first, original.length)];
      default -> bytes[at] = (byte) random.nextInt(256);
    }
    return bytes;
  }
}
