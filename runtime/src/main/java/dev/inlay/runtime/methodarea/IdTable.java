package dev.inlay.runtime.methodarea;

import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Deque;
import java.util.List;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/** Gives host objects small positive numbers, by which raw memory can name them. */
public final class IdTable<T> {
  private volatile @Nullable Object[] entries = new Object[1024];
  private final Deque<Integer> freeIds = new ArrayDeque<>();
  private int next = 1;

  public synchronized int add(T value) {
    int id = freeIds.isEmpty() ? next++ : freeIds.pop();
    @Nullable Object[] table = id < entries.length ? entries : Arrays.copyOf(entries, id * 2);
    table[id] = value;
    entries = table;
    return id;
  }

  public synchronized void remove(int id) {
    entries[id] = null;
    freeIds.push(id);
  }

  public T get(int id) {
    return Objects.requireNonNull(find(id));
  }

  @SuppressWarnings("unchecked")
  public @Nullable T find(int id) {
    @Nullable Object[] table = entries;
    return id >= 0 && id < table.length ? (T) table[id] : null;
  }

  /** One more than the highest id ever given. */
  public synchronized int limit() {
    return next;
  }

  public synchronized List<T> values() {
    List<T> values = new ArrayList<>();
    for (int id = 1; id < next; id++) {
      T value = find(id);
      if (value != null) {
        values.add(value);
      }
    }
    return values;
  }
}
