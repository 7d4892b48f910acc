package dev.inlay.benchmarks.workloads.objects;

import dev.inlay.benchmarks.guest.Workload;
import java.lang.reflect.Constructor;
import java.lang.reflect.Field;
import java.lang.reflect.Method;

/** Builds beans and reads them through constructors, fields and methods. */
public final class Reflection implements Workload {
  /** What a framework would be handed. */
  public static final class Item {
    private int quantity;

    /** Returns the price of the whole quantity. */
    public long cost(int price) {
      return (long) price * quantity;
    }
  }

  private final Constructor<Item> constructor = Item.class.getDeclaredConstructor();
  private final Field quantity = Item.class.getDeclaredField("quantity");
  private final Method cost = Item.class.getMethod("cost", int.class);

  /** Looks the members up once. */
  public Reflection() throws ReflectiveOperationException {
    quantity.setAccessible(true);
  }

  @Override
  public long run() throws ReflectiveOperationException {
    long total = 0;
    for (int i = 0; i < 15_000; i++) {
      Object item = constructor.newInstance();
      quantity.set(item, i % 300);
      total += (Long) cost.invoke(item, i) + quantity.getInt(item);
    }
    return total;
  }
}
