package dev.inlay.runtime.objects;

import dev.inlay.runtime.memory.Memory;
import dev.inlay.runtime.memory.Ref;
import dev.inlay.runtime.methodarea.RootArea;
import dev.inlay.runtime.thread.VmThread;
import java.util.HashMap;
import java.util.Iterator;
import java.util.Map;

/** The interned strings. Its slots are weak: the collector clears those of dead strings. */
public final class StringTable {
  /** What an entry takes in the host, besides its text. */
  private static final int ENTRY_BYTES = 128;

  private static final long LEAST_HEADROOM = 4 << 20;

  public final RootArea slots = new RootArea();

  private final Map<String, Long> table = new HashMap<>();
  private long bytes;
  private long sweepAt = LEAST_HEADROOM;

  public @Ref long intern(VmThread thread, String text) {
    long known = find(text);
    return known != 0 ? known : add(text, Strings.create(thread, text));
  }

  /** Returns the interned string with this text, which is {@code string} if there was none. */
  public synchronized @Ref long add(String text, @Ref long string) {
    Long slot = table.get(text);
    if (slot == null) {
      table.put(text, slots.add(string));
      bytes += ENTRY_BYTES + text.length();
      if (bytes > sweepAt) {
        sweep();
      }
    } else if (Memory.getLong(slot) == 0) {
      Memory.putLong(slot, string);
    } else {
      return Memory.getLong(slot);
    }
    return string;
  }

  /** The strings by their texts. They are good until the next collection. */
  public synchronized Map<String, Long> entries() {
    Map<String, Long> strings = new HashMap<>();
    for (Map.Entry<String, Long> entry : table.entrySet()) {
      strings.put(entry.getKey(), Memory.getLong(entry.getValue()));
    }
    return strings;
  }

  private synchronized @Ref long find(String text) {
    Long slot = table.get(text);
    return slot == null ? 0 : Memory.getLong(slot);
  }

  /** Drops the dead entries. Whoever interns pays for this, and not the collector's pauses. */
  private void sweep() {
    Iterator<Map.Entry<String, Long>> entries = table.entrySet().iterator();
    while (entries.hasNext()) {
      Map.Entry<String, Long> entry = entries.next();
      if (Memory.getLong(entry.getValue()) == 0) {
        bytes -= ENTRY_BYTES + entry.getKey().length();
        slots.remove(entry.getValue());
        entries.remove();
      }
    }
    sweepAt = bytes + Math.max(bytes / 2, LEAST_HEADROOM);
  }
}
