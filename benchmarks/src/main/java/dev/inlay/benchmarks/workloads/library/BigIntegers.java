package dev.inlay.benchmarks.workloads.library;

import dev.inlay.benchmarks.guest.Workload;
import java.math.BigInteger;

/** Multiplies, divides, exponentiates and prints large integers. */
public final class BigIntegers implements Workload {
  private final BigInteger modulus = BigInteger.ONE.shiftLeft(521).subtract(BigInteger.ONE);

  @Override
  public long run() {
    BigInteger factorial = BigInteger.ONE;
    BigInteger sum = BigInteger.ZERO;
    for (int i = 1; i <= 700; i++) {
      factorial = factorial.multiply(BigInteger.valueOf(i));
      sum = sum.add(factorial);
    }
    BigInteger power = sum.mod(modulus).modPow(modulus.shiftRight(200), modulus);
    return sum.multiply(factorial).divide(power).toString().hashCode();
  }
}
