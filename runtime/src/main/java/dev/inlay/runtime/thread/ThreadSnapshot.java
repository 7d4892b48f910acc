package dev.inlay.runtime.thread;

import dev.inlay.runtime.code.Location;
import dev.inlay.runtime.code.StackCursor;
import dev.inlay.runtime.memory.Memory;
import dev.inlay.runtime.memory.Ref;
import dev.inlay.runtime.methodarea.VmClass;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Set;

/**
 * What one thread was doing while the world was stopped. The handles belong to the thread that took
 * the snapshot.
 *
 * @param status the bits of a {@link ThreadStatus}
 * @param awaited the object that the thread is blocked on, waits on or is parked for; may hold null
 * @param isEntering whether it is trying to lock the monitor of {@code awaited}
 * @param locked the objects whose monitors it owns, newest first
 */
public record ThreadSnapshot(
    Handle object,
    long id,
    int status,
    boolean isSuspended,
    List<Location> frames,
    Handle awaited,
    boolean isEntering,
    List<Handle> locked,
    long blockedCount,
    long blockedMillis,
    long waitedCount,
    long waitedMillis) {

  /** Stops the world and describes every live thread, with at most so many frames. */
  public static List<ThreadSnapshot> takeAll(VmThread self, int depth) {
    List<ThreadSnapshot> snapshots = new ArrayList<>();
    self.vm.safepoints.stopTheWorld(self);
    try {
      for (VmThread thread : self.vm.threads.all()) {
        snapshots.add(take(self, thread, depth));
      }
    } finally {
      self.vm.safepoints.resumeTheWorld();
    }
    return snapshots;
  }

  public boolean ownsMonitorOf(@Ref long candidate) {
    return indexOf(locked, candidate) >= 0;
  }

  private static ThreadSnapshot take(VmThread self, VmThread thread, int depth) {
    ThreadFields fields = self.vm.threads.fields();
    long object = thread.threadObject();
    int status = fields.status(object);
    long contended = thread.parker.contendedObject();
    List<Handle> locked = new ArrayList<>();
    thread.locks.visit(
        slot -> {
          long lock = Memory.getLong(slot);
          // A waiting thread keeps its entries for a monitor that it has given up.
          if (lock != contended && indexOf(locked, lock) < 0) {
            locked.add(0, self.handle(lock));
          }
        });
    boolean parked = status == ThreadStatus.PARKED.bits || status == ThreadStatus.TIMED_PARKED.bits;
    return new ThreadSnapshot(
        self.handle(object),
        fields.tid.get(object),
        status,
        thread.suspended,
        frames(self, thread, depth),
        self.handle(parked ? fields.parkBlocker.getRef(object) : contended),
        status == ThreadStatus.BLOCKED.bits,
        locked,
        thread.parker.blockedCount(),
        thread.parker.times.blockedMillis(),
        thread.parker.waitedCount(),
        thread.parker.times.waitedMillis());
  }

  private static List<Location> frames(VmThread self, VmThread thread, int depth) {
    List<Location> frames = new ArrayList<>();
    Set<VmClass> kept = new HashSet<>();
    StackCursor cursor = new StackCursor(thread);
    for (Location at = cursor.next(); at != null && frames.size() < depth; at = cursor.next()) {
      VmClass holder = at.method().holder;
      if (!at.method().isHidden()) {
        frames.add(at);
        if (!holder.storage.isPermanent && kept.add(holder)) {
          self.handle(holder.mirror());
        }
      }
    }
    return frames;
  }

  private static int indexOf(List<Handle> handles, @Ref long object) {
    for (int i = 0; i < handles.size(); i++) {
      if (handles.get(i).get() == object) {
        return i;
      }
    }
    return -1;
  }
}
