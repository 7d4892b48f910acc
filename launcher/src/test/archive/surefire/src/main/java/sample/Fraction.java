package sample;

import java.math.BigInteger;

/** A fraction in its lowest terms. */
public record Fraction(int numerator, int denominator) {
  public Fraction {
    int divisor = BigInteger.valueOf(numerator).gcd(BigInteger.valueOf(denominator)).intValue();
    numerator /= divisor;
    denominator /= divisor;
  }
}
