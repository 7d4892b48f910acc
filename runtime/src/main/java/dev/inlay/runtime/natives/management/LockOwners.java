package dev.inlay.runtime.natives.management;

import dev.inlay.runtime.heap.ObjectLayout;
import dev.inlay.runtime.memory.Ref;
import dev.inlay.runtime.methodarea.ClassRecord;
import dev.inlay.runtime.methodarea.VmClass;
import dev.inlay.runtime.methodarea.VmField;
import dev.inlay.runtime.thread.Handle;
import dev.inlay.runtime.thread.ThreadSnapshot;
import dev.inlay.runtime.thread.VmThread;
import java.util.ArrayList;
import java.util.IdentityHashMap;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** Who holds what each thread of one snapshot is waiting for. */
final class LockOwners {
  private final VmThread thread;
  private final List<ThreadSnapshot> snapshots;
  private final VmClass synchronizer;
  private final VmField exclusiveOwner;

  LockOwners(VmThread thread, List<ThreadSnapshot> snapshots) {
    this.thread = thread;
    this.snapshots = snapshots;
    synchronizer = thread.bootClass("java/util/concurrent/locks/AbstractOwnableSynchronizer");
    exclusiveOwner = synchronizer.field("exclusiveOwnerThread");
  }

  @Nullable ThreadSnapshot ownerOfAwaited(ThreadSnapshot waiter) {
    long awaited = waiter.awaited().get();
    long synchronizerOwner = waiter.isEntering() ? 0 : exclusiveOwnerOf(awaited);
    for (ThreadSnapshot other : snapshots) {
      if (synchronizerOwner != 0
          ? other.object().get() == synchronizerOwner
          : other.ownsMonitorOf(awaited)) {
        return other;
      }
    }
    return null;
  }

  /** The threads that lie on a cycle of waiting for each other's locks. */
  List<Handle> deadlocked(boolean withSynchronizers) {
    Map<ThreadSnapshot, ThreadSnapshot> blockers = new IdentityHashMap<>();
    for (ThreadSnapshot waiter : snapshots) {
      if (waiter.isEntering()
          || (withSynchronizers && exclusiveOwnerOf(waiter.awaited().get()) != 0)) {
        ThreadSnapshot owner = ownerOfAwaited(waiter);
        if (owner != null) {
          blockers.put(waiter, owner);
        }
      }
    }
    List<Handle> found = new ArrayList<>();
    for (ThreadSnapshot start : snapshots) {
      ThreadSnapshot next = blockers.get(start);
      for (int steps = 0;
          next != null && next.id() != start.id() && steps < blockers.size();
          steps++) {
        next = blockers.get(next);
      }
      if (next != null && next.id() == start.id()) {
        found.add(start.object());
      }
    }
    return found;
  }

  /** Searches the heap for the synchronizers that some thread owns. */
  List<Handle> ownedSynchronizers() {
    List<Handle> owned = new ArrayList<>();
    thread.vm.heap.visitLiveObjects(
        thread,
        object -> {
          if (exclusiveOwnerOf(object) != 0) {
            owned.add(thread.handle(object));
          }
        });
    return owned;
  }

  @Ref
  long exclusiveOwnerOf(@Ref long object) {
    return object != 0
            && ClassRecord.isSubtype(thread, ObjectLayout.classId(object), synchronizer.id)
        ? exclusiveOwner.getRef(object)
        : 0;
  }
}
