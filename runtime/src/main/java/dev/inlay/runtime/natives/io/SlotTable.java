package dev.inlay.runtime.natives.io;

import dev.inlay.runtime.GuestException;
import java.util.ArrayList;
import java.util.BitSet;
import java.util.List;
import java.util.Map;
import java.util.concurrent.ConcurrentHashMap;
import java.util.function.Predicate;
import org.jspecify.annotations.Nullable;

/** Numbers host objects so that the guest can name them. The lowest free number comes first. */
public final class SlotTable<T> {
  private final BitSet used = new BitSet();
  private final Map<Integer, T> slots = new ConcurrentHashMap<>();
  private final int first;

  public SlotTable(int first) {
    this.first = first;
  }

  public synchronized int add(T value) {
    int slot = used.nextClearBit(first);
    put(slot, value);
    return slot;
  }

  public synchronized void put(int slot, T value) {
    used.set(slot);
    slots.put(slot, value);
  }

  public @Nullable T find(long slot) {
    return slots.get((int) slot);
  }

  /** For numbers that the class library never lets go stale. */
  public T get(long slot) {
    T value = find(slot);
    if (value == null) {
      throw GuestException.of("InternalError", "a native resource was used after its release");
    }
    return value;
  }

  public synchronized @Nullable T remove(long slot) {
    T value = slots.remove((int) slot);
    if (value != null) {
      used.clear((int) slot);
    }
    return value;
  }

  public List<T> removeAll() {
    return removeIf(value -> true);
  }

  public synchronized List<T> removeIf(Predicate<T> test) {
    List<T> removed = new ArrayList<>();
    slots.forEach(
        (slot, value) -> {
          if (test.test(value)) {
            removed.add(value);
            remove(slot);
          }
        });
    return removed;
  }
}
