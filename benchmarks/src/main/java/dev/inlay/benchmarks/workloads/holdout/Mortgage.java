package dev.inlay.benchmarks.workloads.holdout;

import dev.inlay.benchmarks.guest.Workload;
import java.math.BigDecimal;
import java.math.MathContext;
import java.math.RoundingMode;

/** Works out repayment schedules in decimal arithmetic. */
public final class Mortgage implements Workload {
  @Override
  public long run() {
    BigDecimal interestPaid = BigDecimal.ZERO;
    for (int basisPoints = 200; basisPoints < 600; basisPoints += 20) {
      BigDecimal rate =
          BigDecimal.valueOf(basisPoints, 4).divide(BigDecimal.valueOf(12), MathContext.DECIMAL64);
      BigDecimal balance = new BigDecimal("250000.00");
      BigDecimal payment = new BigDecimal("1725.50");
      while (balance.signum() > 0) {
        BigDecimal interest = balance.multiply(rate).setScale(2, RoundingMode.HALF_EVEN);
        interestPaid = interestPaid.add(interest);
        balance = balance.add(interest).subtract(payment.min(balance.add(interest)));
      }
    }
    return interestPaid.unscaledValue().longValueExact();
  }
}
