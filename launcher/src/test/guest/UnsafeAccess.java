// options: --add-exports=java.base/jdk.internal.misc=ALL-UNNAMED -XX:-RestrictContended
// javac: --add-exports java.base/jdk.internal.misc=ALL-UNNAMED
// javac: --add-exports java.base/jdk.internal.vm.annotation=ALL-UNNAMED
import java.util.List;
import jdk.internal.misc.Unsafe;
import jdk.internal.vm.annotation.Contended;
import support.Show;

/** Fields, elements and native memory through {@code Unsafe}. */
public class UnsafeAccess {
  static final Unsafe U = Unsafe.getUnsafe();
  static Object shared = "static";

  Object reference = "constructed";
  byte first = 1;
  byte second = 2;
  char unit;
  long wide;
  double real;

  public static void main(String[] arguments) throws Exception {
    Show.hot("fields", UnsafeAccess::fields);
    Show.hot("memory", UnsafeAccess::memory);
    var field = UnsafeAccess.class.getDeclaredField("shared");
    Show.value(
        "static",
        () ->
            U.getAndSetReference(U.staticFieldBase(field), U.staticFieldOffset(field), "new")
                + " "
                + shared);
    Show.value("not an instance field", () -> U.objectFieldOffset(field));
    Show.value(
        "unconstructed", () -> ((UnsafeAccess) U.allocateInstance(UnsafeAccess.class)).reference);
    for (Class<?> type :
        List.of(Runnable.class, Number.class, int.class, int[].class, Class.class)) {
      Show.value("allocate", () -> U.allocateInstance(type));
    }
    Show.kind("too much", () -> U.allocateMemory(Long.MAX_VALUE / 2));
    Show.value("layout", UnsafeAccess::layout);
    youngObjectInOldArray();
  }

  static long offset(String name) {
    return U.objectFieldOffset(UnsafeAccess.class, name);
  }

  static Object fields() {
    UnsafeAccess o = new UnsafeAccess();
    U.putCharVolatile(o, offset("unit"), '\uffff');
    U.putDoubleVolatile(o, offset("real"), -0.0);
    return List.of(
        U.compareAndSetByte(o, offset("second"), (byte) 2, (byte) -3),
        U.compareAndExchangeReference(o, offset("reference"), "other", "lost"),
        U.getAndAddLong(o, offset("wide"), 1L << 40),
        (int) U.getCharAcquire(o, offset("unit")),
        o.first + " " + o.second + " " + o.wide + " " + o.real + " " + o.reference);
  }

  static Object memory() {
    long address = U.reallocateMemory(U.allocateMemory(8), 64);
    U.setMemory(address, 64, (byte) 1);
    U.putLongUnaligned(null, address + 3, 0x0102030405060708L, true);
    int[] swapped = new int[4];
    U.copySwapMemory(null, address, swapped, Unsafe.ARRAY_INT_BASE_OFFSET, 16, 4);
    Object[] result = {swapped, U.getShort(address + 4)};
    U.freeMemory(address);
    return result;
  }

  static class Padded {
    @Contended("pair")
    int first;

    @Contended("pair")
    int second;

    @Contended int alone;
    byte plain;
  }

  static class Narrow {
    byte first;
  }

  static class Narrower extends Narrow {
    byte second;
  }

  static long gap(Class<?> type, String field, Class<?> otherType, String other) {
    return Math.abs(U.objectFieldOffset(type, field) - U.objectFieldOffset(otherType, other));
  }

  static Object layout() {
    return List.of(
        gap(Padded.class, "first", Padded.class, "second"),
        gap(Padded.class, "second", Padded.class, "alone") > 128,
        gap(Padded.class, "plain", Padded.class, "first") > 128,
        gap(Narrow.class, "first", Narrower.class, "second"));
  }

  static void youngObjectInOldArray() {
    Object[] old = new Object[1];
    System.gc();
    U.compareAndSetReference(
        old, Unsafe.ARRAY_OBJECT_BASE_OFFSET, null, new StringBuilder("young"));
    long garbage = 0;
    for (int i = 0; i < 5000; i++) {
      garbage += new byte[20_000].length;
    }
    System.out.println(old[0] + " after " + garbage);
  }
}
