package dev.inlay.runtime.thread;

import dev.inlay.runtime.code.Location;
import dev.inlay.runtime.code.StackCursor;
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
 * @param locked the monitors that it owns, once for each time that it locked them
 */
public record ThreadSnapshot(
    Handle object,
    long id,
    int status,
    boolean isSuspended,
    List<Location> frames,
    Handle awaited,
    boolean isEntering,
    List<HeldMonitor> locked,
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
    return locked.stream().anyMatch(monitor -> monitor.object().get() == candidate);
  }

  private static ThreadSnapshot take(VmThread self, VmThread thread, int depth) {
    ThreadFields fields = self.vm.threads.fields();
    long object = thread.threadObject();
    int status = fields.status(object);
    long contended = thread.parker.contendedObject();
    boolean parked = status == ThreadStatus.PARKED.bits || status == ThreadStatus.TIMED_PARKED.bits;
    return new ThreadSnapshot(
        self.handle(object),
        fields.tid.get(object),
        status,
        thread.suspended,
        frames(self, thread, depth),
        self.handle(parked ? fields.parkBlocker.getRef(object) : contended),
        status == ThreadStatus.BLOCKED.bits,
        HeldMonitor.of(self, thread, depth),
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
}
