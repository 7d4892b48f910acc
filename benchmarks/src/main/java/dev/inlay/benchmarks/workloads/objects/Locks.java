package dev.inlay.benchmarks.workloads.objects;

import dev.inlay.benchmarks.guest.Checksum;
import dev.inlay.benchmarks.guest.Workload;
import dev.inlay.benchmarks.workloads.Inputs;
import java.util.concurrent.atomic.AtomicLong;
import java.util.concurrent.locks.ReentrantLock;

/** Moves money between accounts under uncontended monitors, locks and atomics. */
public final class Locks implements Workload {
  private static final class Account {
    private long balance;

    synchronized void add(long amount) {
      balance += amount;
    }

    synchronized long drain() {
      long drained = balance;
      balance = 0;
      return drained;
    }
  }

  private final Account[] accounts = new Account[16];
  private final int[] amounts = Inputs.ints(10_000, 5000);
  private final ReentrantLock ledger = new ReentrantLock();
  private final AtomicLong turnover = new AtomicLong();

  /** Opens the accounts. */
  public Locks() {
    for (int i = 0; i < accounts.length; i++) {
      accounts[i] = new Account();
    }
  }

  @Override
  public long run() {
    for (int amount : amounts) {
      transfer(accounts[amount % 16], accounts[amount / 16 % 16], amount);
    }
    long checksum = turnover.getAndSet(0);
    for (Account account : accounts) {
      checksum = Checksum.mix(checksum, account.drain());
    }
    return checksum;
  }

  private void transfer(Account from, Account to, int amount) {
    ledger.lock();
    try {
      synchronized (from) {
        from.add(-amount);
        to.add(amount);
      }
    } finally {
      ledger.unlock();
    }
    turnover.addAndGet(amount);
  }
}
