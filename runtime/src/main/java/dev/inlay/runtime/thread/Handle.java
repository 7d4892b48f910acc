package dev.inlay.runtime.thread;

import dev.inlay.runtime.GuestException;
import dev.inlay.runtime.memory.Address;
import dev.inlay.runtime.memory.Memory;
import dev.inlay.runtime.memory.Ref;

/** A reference that survives collections, because it is read from a root slot at each use. */
public final class Handle {
  private final @Address long slot;

  public Handle(@Address long slot) {
    this.slot = slot;
  }

  public @Ref long get() {
    return Memory.getLong(slot);
  }

  /** The reference, or a guest {@code NullPointerException} if it is null. */
  public @Ref long nonNull() {
    return GuestException.nonNull(get());
  }

  public void set(@Ref long object) {
    Memory.putLong(slot, object);
  }

  public boolean isNull() {
    return get() == 0;
  }
}
