package dev.inlay.launcher;

import dev.inlay.runtime.Vm;
import dev.inlay.runtime.memory.Address;
import dev.inlay.runtime.memory.Memory;
import dev.inlay.runtime.memory.Ref;
import dev.inlay.runtime.methodarea.RootArea;
import java.lang.ref.PhantomReference;
import java.lang.ref.ReferenceQueue;
import java.util.Set;
import java.util.concurrent.ConcurrentHashMap;

/** The root slots behind the host's handles. Only a running thread of the guest touches a slot. */
final class Roots {
  private final RootArea slots;
  private final Set<Root> held = ConcurrentHashMap.newKeySet();
  private final ReferenceQueue<GuestObject> released = new ReferenceQueue<>();

  Roots(Vm vm) {
    this.slots = vm.methodArea.bootLoader.storage.roots;
  }

  @Address
  long add(@Ref long object) {
    return slots.add(object);
  }

  Root track(GuestObject handle, @Address long slot) {
    Root root = new Root(handle, slot);
    held.add(root);
    return root;
  }

  /** Frees the slots of the handles that were closed or collected. */
  void sweep() {
    while (released.poll() instanceof Root root) {
      synchronized (root) {
        root.isReleased = true;
        slots.remove(root.slot);
      }
      held.remove(root);
    }
  }

  /** One handle's slot. */
  final class Root extends PhantomReference<GuestObject> {
    private final @Address long slot;
    private boolean isReleased;

    private Root(GuestObject handle, @Address long slot) {
      super(handle, released);
      this.slot = slot;
    }

    synchronized @Ref long object() {
      if (isReleased) {
        throw new Misuse("a handle was used after it was closed");
      }
      return Memory.getLong(slot);
    }

    synchronized void release() {
      isReleased = true;
      enqueue();
    }
  }
}
