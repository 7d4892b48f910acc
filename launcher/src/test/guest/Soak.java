// options: -Xmx48m
// arguments: 2
// modes: mixed stress
import java.io.InputStream;
import java.lang.ref.SoftReference;
import java.lang.ref.WeakReference;
import java.util.ArrayList;
import java.util.List;
import java.util.Random;
import java.util.concurrent.atomic.AtomicLong;
import java.util.concurrent.atomic.AtomicReferenceArray;
import java.util.function.LongUnaryOperator;

/**
 * Threads that allocate, lock, throw and load classes, for as many seconds as the argument says.
 */
public class Soak {
  static final int THREADS = 32;
  static final AtomicReferenceArray<Tree> SHARED = new AtomicReferenceArray<>(512);
  static final AtomicReferenceArray<Account> ACCOUNTS = new AtomicReferenceArray<>(8);
  static final AtomicLong FAULTS = new AtomicLong();
  static byte[] pluginBytes;

  static final class Account {
    final int hash = System.identityHashCode(this);
    long balance;
  }

  /** Knows its own sum, so that damage shows. */
  static final class Tree {
    final Tree left;
    final Tree right;
    final long[] data;
    final long sum;
    volatile Object attachment;

    Tree(Random random, int depth) {
      left = depth == 0 ? null : new Tree(random, depth - 1);
      right = depth == 0 ? null : new Tree(random, random.nextInt(depth));
      data = new long[1 + random.nextInt(20)];
      data[data.length - 1] = random.nextLong();
      sum = measure();
    }

    long measure() {
      return data[data.length - 1] + (left == null ? 0 : left.measure() + 3 * right.measure());
    }
  }

  public static class Plugin implements LongUnaryOperator {
    static final long[] FACTOR = {7};

    @Override
    public long applyAsLong(long value) {
      return value * FACTOR[0];
    }
  }

  static final class Throwaway extends ClassLoader {
    LongUnaryOperator create() throws ReflectiveOperationException {
      Class<?> type = defineClass(null, pluginBytes, 0, pluginBytes.length);
      return (LongUnaryOperator) type.getConstructor().newInstance();
    }
  }

  static void check(boolean holds, String what) {
    if (!holds) {
      throw new AssertionError(what);
    }
  }

  static void transfer(Random random) throws InterruptedException {
    int index = random.nextInt(ACCOUNTS.length() - 1);
    Account from = ACCOUNTS.get(index);
    Account to = ACCOUNTS.get(index + 1);
    synchronized (from) {
      synchronized (to) {
        long amount = new Tree(random, 1).sum;
        from.balance -= amount;
        to.balance += amount;
        check(to.hashCode() == to.hash, "identity hash");
        to.notify();
      }
      if (index == 0 && random.nextInt(200) == 0) {
        from.wait(1);
      }
    }
  }

  static long fail(Tree tree, int depth) {
    synchronized (tree) {
      return depth == 0 ? tree.data[-1] : fail(tree, depth - 1) + 1;
    }
  }

  static void step(Random random) throws Exception {
    int slot = random.nextInt(SHARED.length());
    Tree tree = SHARED.get(slot);
    check(tree.measure() == tree.sum, "tree");
    if (tree.attachment instanceof LongUnaryOperator plugin) {
      check(plugin.applyAsLong(slot) == 7L * slot, "plugin");
    }
    int choice = random.nextInt(1000);
    if (choice < 400) {
      SHARED.set(slot, new Tree(random, random.nextInt(10)));
    } else if (choice < 800) {
      transfer(random);
    } else if (choice < 900) {
      try {
        // Now and then the depth is out of reach, and the stack overflows.
        fail(new Tree(random, 0), random.nextInt(500) == 0 ? -1 : random.nextInt(30));
      } catch (ArrayIndexOutOfBoundsException | StackOverflowError e) {
        tree.attachment = e;
      }
    } else if (choice < 980) {
      tree.attachment = new WeakReference<>(("tree" + tree.sum).intern());
    } else if (choice < 985) {
      tree.attachment = new SoftReference<>(new Object[random.nextInt(100_000)]);
    } else {
      tree.attachment = new Throwaway().create();
    }
  }

  static void work(Random random, long deadline) {
    try {
      while (System.nanoTime() < deadline && FAULTS.get() == 0) {
        step(random);
      }
    } catch (Throwable e) {
      FAULTS.incrementAndGet();
      e.printStackTrace();
    }
  }

  public static void main(String[] arguments) throws Exception {
    try (InputStream in = Soak.class.getResourceAsStream("Soak$Plugin.class")) {
      pluginBytes = in.readAllBytes();
    }
    for (int i = 0; i < SHARED.length(); i++) {
      SHARED.set(i, new Tree(new Random(i), 3));
      ACCOUNTS.set(i % ACCOUNTS.length(), new Account());
    }
    long deadline = System.nanoTime() + Long.parseLong(arguments[0]) * 1_000_000_000L;
    List<Thread> threads = new ArrayList<>();
    for (int i = 0; i < THREADS; i++) {
      Random random = new Random(i);
      threads.add(new Thread(() -> work(random, deadline)));
      threads.get(i).start();
    }
    for (Thread thread : threads) {
      thread.join();
    }
    System.gc();
    long total = 0;
    for (int i = 0; i < ACCOUNTS.length(); i++) {
      total += ACCOUNTS.get(i).balance;
    }
    System.out.println(FAULTS + " faults, and the accounts are off by " + total);
    System.exit(FAULTS.get() == 0 && total == 0 ? 0 : 1);
  }
}
