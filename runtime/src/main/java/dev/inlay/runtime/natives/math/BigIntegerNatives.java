package dev.inlay.runtime.natives.math;

import dev.inlay.runtime.code.Calls;
import dev.inlay.runtime.heap.ObjectLayout;
import dev.inlay.runtime.memory.Memory;
import dev.inlay.runtime.memory.Ref;
import dev.inlay.runtime.methodarea.Kind;
import dev.inlay.runtime.methodarea.VmClass;
import dev.inlay.runtime.methodarea.VmField;
import dev.inlay.runtime.natives.binding.Native;
import dev.inlay.runtime.natives.binding.NativesOf;
import dev.inlay.runtime.objects.Allocation;
import dev.inlay.runtime.objects.GuestArrays;
import dev.inlay.runtime.thread.Handle;
import dev.inlay.runtime.thread.VmThread;
import java.math.BigInteger;
import java.nio.ByteBuffer;

/** The inner loops of {@code BigInteger}'s multiplication and {@code modPow}. */
@NativesOf("java/math/BigInteger")
public final class BigIntegerNatives {
  /** Up to this many multiplications of words, converting to limbs costs more than it saves. */
  private static final int FEW_PRODUCTS = 100;

  /** Past this many bits, one call of the host's {@code modPow} could outlast a stop by seconds. */
  private static final int LONGEST_OPERAND = 16_384;

  private BigIntegerNatives() {}

  @Native(replacesBytecode = true)
  public static Handle implMultiplyToLen(
      VmThread thread, Handle x, int wordsOfX, Handle y, int wordsOfY, Handle result) {
    GuestArrays.checkRange(x.nonNull(), 0, wordsOfX);
    GuestArrays.checkRange(y.nonNull(), 0, wordsOfY);
    int words = wordsOfX + wordsOfY;
    makeRoom(thread, result, words);
    countProducts(thread, wordsOfX, wordsOfY);
    if ((long) wordsOfX * wordsOfY <= FEW_PRODUCTS) {
      Limbs.multiplyInPlace(x.get(), wordsOfX, y.get(), wordsOfY, result.get());
    } else {
      long[] product = Limbs.multiply(Limbs.read(x.get(), wordsOfX), Limbs.read(y.get(), wordsOfY));
      Limbs.write(product, result.get(), words);
    }
    return result;
  }

  @Native(replacesBytecode = true)
  public static Handle implSquareToLen(
      VmThread thread, Handle x, int words, Handle result, int unusedResultWords) {
    GuestArrays.checkRange(x.nonNull(), 0, words);
    makeRoom(thread, result, 2 * words);
    countProducts(thread, words, words);
    Limbs.write(Limbs.square(Limbs.read(x.get(), words)), result.get(), 2 * words);
    return result;
  }

  /** All three numbers are non-negative. The host has machine code for Montgomery's method. */
  @Native(replacesBytecode = true)
  public static Handle oddModPow(VmThread thread, Handle self, Handle exponent, Handle modulus) {
    VmClass type = thread.bootClass("java/math/BigInteger");
    VmField magnitude = type.field("mag");
    BigInteger base = toHost(magnitude.getRef(self.get()));
    BigInteger power = toHost(magnitude.getRef(exponent.nonNull()));
    BigInteger divisor = toHost(magnitude.getRef(modulus.nonNull()));
    long words = divisor.bitLength() / Integer.SIZE + 1;
    countProducts(thread, words * words, power.bitLength());
    thread.checkAllowance();
    byte[] bytes;
    thread.block();
    try {
      bytes = modPow(thread, base, power, divisor).toByteArray();
    } finally {
      thread.unblock();
    }
    return Calls.construct(
        thread, type, "([B)V", thread.handle(GuestArrays.ofBytes(thread, bytes)));
  }

  private static void countProducts(VmThread thread, long rows, long columns) {
    // A conversion from double saturates, where a product of longs would wrap.
    thread.countBytes((long) ((double) rows * columns * Integer.BYTES));
  }

  /** The result means nothing if the machine has ended meanwhile. */
  private static BigInteger modPow(
      VmThread thread, BigInteger base, BigInteger power, BigInteger divisor) {
    if (Math.max(power.bitLength(), divisor.bitLength()) <= LONGEST_OPERAND) {
      return base.modPow(power, divisor);
    }
    BigInteger result = BigInteger.ONE.mod(divisor);
    for (int bit = power.bitLength() - 1; bit >= 0 && !thread.vm.termination.hasEnded(); bit--) {
      result = result.multiply(result).mod(divisor);
      result = power.testBit(bit) ? result.multiply(base).mod(divisor) : result;
    }
    return result;
  }

  private static BigInteger toHost(@Ref long magnitude) {
    int words = ObjectLayout.length(magnitude);
    ByteBuffer bytes = ByteBuffer.allocate(words * Integer.BYTES);
    for (int i = 0; i < words; i++) {
      bytes.putInt(Memory.getInt(GuestArrays.element(magnitude, i, Kind.INT.shift)));
    }
    return new BigInteger(1, bytes.array());
  }

  /** Keeps the caller's array if it is long enough. */
  private static void makeRoom(VmThread thread, Handle result, int words) {
    if (result.isNull() || ObjectLayout.length(result.get()) < words) {
      result.set(
          Allocation.newArray(
              thread, thread.vm.methodArea.primitive(Kind.INT).arrayClass(thread), words));
    }
  }
}
