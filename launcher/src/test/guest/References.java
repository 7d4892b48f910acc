// options: -Xmx32m -XX:MaxDirectMemorySize=16m
import java.lang.invoke.MethodHandle;
import java.lang.invoke.MethodHandles;
import java.lang.ref.Cleaner;
import java.lang.ref.PhantomReference;
import java.lang.ref.Reference;
import java.lang.ref.ReferenceQueue;
import java.lang.ref.SoftReference;
import java.lang.ref.WeakReference;
import java.nio.ByteBuffer;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.WeakHashMap;
import java.util.concurrent.Semaphore;
import java.util.concurrent.atomic.AtomicInteger;
import support.Show;

/** Each strength of reference, finalizers, cleaners, interned strings and direct buffers. */
public class References {
  static final ReferenceQueue<Object> QUEUE = new ReferenceQueue<>();
  static final Semaphore FINALIZED = new Semaphore(0);
  static final AtomicInteger FINALIZATIONS = new AtomicInteger();
  static volatile Object held;

  static class Phoenix implements Cloneable {
    @Override
    @SuppressWarnings("deprecation")
    protected void finalize() {
      FINALIZATIONS.incrementAndGet();
      held = this;
      FINALIZED.release();
    }

    Object copy() throws CloneNotSupportedException {
      return clone();
    }
  }

  static Object revive() throws Exception {
    held = new Phoenix();
    WeakReference<Object> weak = new WeakReference<>(held, QUEUE);
    PhantomReference<Object> phantom = new PhantomReference<>(held, QUEUE);
    System.gc();
    System.out.println(weak.refersTo(held) + " " + phantom.refersTo(held) + " " + phantom.get());
    held = null;
    System.gc();
    FINALIZED.acquire();
    System.out.println((QUEUE.remove() == weak) + " " + weak.get() + " " + phantom.refersTo(held));
    held = null;
    collectUntilCleared(phantom);
    return List.of(QUEUE.remove() == phantom, FINALIZATIONS);
  }

  static Object finalizeClone() throws Exception {
    Phoenix original = new Phoenix();
    original.copy();
    System.gc();
    FINALIZED.acquire();
    return held != original;
  }

  static class Base {
    Base(int unused) {}
  }

  static class Mortal extends Base {
    static final AtomicInteger FINALIZED = new AtomicInteger();

    Mortal(int before, int after) {
      super(1 / before);
      held = 1 / after;
    }

    @Override
    @SuppressWarnings("deprecation")
    protected void finalize() {
      FINALIZED.incrementAndGet();
    }
  }

  /** Only an object that reached the constructor of {@code Object} is finalized. */
  @SuppressWarnings("removal")
  static Object finalizeConstructed() throws Throwable {
    MethodHandle make =
        MethodHandles.lookup().unreflectConstructor(Mortal.class.getDeclaredConstructors()[0]);
    for (int i = 0; i < Show.ROUNDS; i++) {
      try {
        new Base(i);
        make.invoke(1, 1);
        new Mortal(i % 3, i % 2);
      } catch (ArithmeticException expected) {
        continue;
      }
    }
    for (int i = 0; i < 500 && (i < 3 || Mortal.FINALIZED.get() < 500); i++) {
      System.gc();
      System.runFinalization();
    }
    return Mortal.FINALIZED;
  }

  static boolean collectUntilCleared(Reference<?> reference) throws InterruptedException {
    for (int i = 0; i < 100 && !reference.refersTo(null); i++) {
      System.gc();
      Thread.sleep(i);
    }
    return reference.refersTo(null);
  }

  static Object cacheSoftly() {
    List<SoftReference<byte[]>> cache = new ArrayList<>();
    for (int i = 0; i < 1000; i++) {
      cache.add(new SoftReference<>(new byte[100_000]));
    }
    return cache.stream().anyMatch(reference -> reference.refersTo(null));
  }

  static Object clearBeforeError() {
    SoftReference<Object> soft = new SoftReference<>(new Object());
    try {
      held = new byte[1 << 30];
    } catch (OutOfMemoryError expected) {
      return soft.refersTo(null);
    }
    return "no error";
  }

  static Object clean() throws InterruptedException {
    Semaphore cleaned = new Semaphore(0);
    Cleaner.create().register(new Object(), cleaned::release);
    System.gc();
    cleaned.acquire();
    return "cleaned";
  }

  static Object forgetKeys() throws InterruptedException {
    Map<Object, Integer> map = new WeakHashMap<>();
    for (int i = 0; i < 1000; i++) {
      map.put(i == 7 ? References.class : new Object(), i);
    }
    System.gc();
    while (map.size() > 1) {
      Thread.sleep(1);
    }
    return map;
  }

  /** Far more text than the heap holds. */
  static Object intern() {
    String kept = ("kept" + FINALIZATIONS).intern();
    for (int i = 0; i < 6000; i++) {
      String.valueOf(i).repeat(2500).intern();
    }
    return kept == ("kept" + FINALIZATIONS).intern();
  }

  static Object allocateDirect(boolean keep) {
    List<ByteBuffer> kept = new ArrayList<>();
    for (int i = 0; i < 64; i++) {
      ByteBuffer buffer = ByteBuffer.allocateDirect(1 << 20).put(i, (byte) 1);
      kept.add(keep ? buffer : null);
    }
    return kept.size();
  }

  public static void main(String[] arguments) {
    Show.value("revival", References::revive);
    Show.value("clone", References::finalizeClone);
    Show.value("constructed", References::finalizeConstructed);
    Show.value("soft", References::cacheSoftly);
    Show.value("soft before an error", References::clearBeforeError);
    Show.value("cleaner", References::clean);
    Show.value("weak map", References::forgetKeys);
    Show.value("interned", References::intern);
    Show.value("dropped buffers", () -> allocateDirect(false));
    Show.kind("kept buffers", () -> allocateDirect(true));
  }
}
