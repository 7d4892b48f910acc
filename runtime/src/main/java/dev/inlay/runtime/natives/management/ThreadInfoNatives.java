package dev.inlay.runtime.natives.management;

import dev.inlay.runtime.code.Calls;
import dev.inlay.runtime.heap.ObjectLayout;
import dev.inlay.runtime.memory.Memory;
import dev.inlay.runtime.methodarea.Kind;
import dev.inlay.runtime.methodarea.VmClass;
import dev.inlay.runtime.natives.binding.Native;
import dev.inlay.runtime.natives.binding.NativesOf;
import dev.inlay.runtime.natives.thread.ThreadNatives;
import dev.inlay.runtime.objects.GuestArrays;
import dev.inlay.runtime.objects.StackTraces;
import dev.inlay.runtime.thread.Handle;
import dev.inlay.runtime.thread.HandleScope;
import dev.inlay.runtime.thread.HeldMonitor;
import dev.inlay.runtime.thread.ThreadSnapshot;
import dev.inlay.runtime.thread.VmThread;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** The natives of the thread bean that describe threads and find deadlocks. */
@NativesOf("sun/management/ThreadImpl")
public final class ThreadInfoNatives {
  private static final String INFO = "java/lang/management/ThreadInfo";
  private static final String CONSTRUCTOR =
      "(Ljava/lang/Thread;ILjava/lang/Object;Ljava/lang/Thread;JJJJ[Ljava/lang/StackTraceElement;"
          + "[Ljava/lang/Object;[I[Ljava/lang/Object;)V";

  /** Stands for a time that is not measured. */
  private static final long UNKNOWN = -1;

  /** The flag that {@code ThreadInfo} looks for in a status. */
  private static final int SUSPENDED = 1 << 20;

  private ThreadInfoNatives() {}

  @Native
  public static Handle getThreads(VmThread thread) {
    return ThreadNatives.getThreads(thread);
  }

  /** A negative depth has no limit. */
  @Native
  public static void getThreadInfo1(VmThread thread, Handle ids, int depth, Handle results) {
    Handle infos = dumpThreads0(thread, ids, false, false, depth < 0 ? Integer.MAX_VALUE : depth);
    for (int i = 0; i < ObjectLayout.length(infos.get()); i++) {
      GuestArrays.setRef(thread, results, i, GuestArrays.getRef(infos.get(), i));
    }
  }

  /** Null for the ids means all threads. */
  @Native
  public static Handle dumpThreads0(
      VmThread thread, Handle ids, boolean withMonitors, boolean withSynchronizers, int depth) {
    List<ThreadSnapshot> all = ThreadSnapshot.takeAll(thread, depth);
    LockOwners owners = new LockOwners(thread, all);
    List<Handle> synchronizers = withSynchronizers ? owners.ownedSynchronizers() : List.of();
    int count = ids.isNull() ? all.size() : ObjectLayout.length(ids.get());
    Handle infos = GuestArrays.of(thread, thread.bootClass(INFO), count);
    for (int i = 0; i < count; i++) {
      ThreadSnapshot snapshot = ids.isNull() ? all.get(i) : find(all, ids, i);
      if (snapshot != null) {
        List<Handle> owned = new ArrayList<>(synchronizers);
        owned.removeIf(lock -> owners.exclusiveOwnerOf(lock.get()) != snapshot.object().get());
        HandleScope scope = thread.handleScope();
        try (scope) {
          List<HeldMonitor> monitors = withMonitors ? snapshot.locked() : List.of();
          Handle info =
              describe(thread, snapshot, owners.ownerOfAwaited(snapshot), monitors, owned);
          GuestArrays.setRef(thread, infos, i, info.get());
        }
      }
    }
    return infos;
  }

  @Native
  public static Handle findMonitorDeadlockedThreads0(VmThread thread) {
    return findDeadlocked(thread, false);
  }

  @Native
  public static Handle findDeadlockedThreads0(VmThread thread) {
    return findDeadlocked(thread, true);
  }

  private static Handle findDeadlocked(VmThread thread, boolean withSynchronizers) {
    LockOwners owners = new LockOwners(thread, ThreadSnapshot.takeAll(thread, 0));
    List<Handle> threads = owners.deadlocked(withSynchronizers);
    return threads.isEmpty()
        ? thread.handle(0)
        : GuestArrays.ofHandles(thread, thread.vm.threads.fields().type, threads);
  }

  private static @Nullable ThreadSnapshot find(List<ThreadSnapshot> all, Handle ids, int index) {
    long id = Memory.getLong(GuestArrays.element(ids.get(), index, Kind.LONG.shift));
    return all.stream().filter(snapshot -> snapshot.id() == id).findFirst().orElse(null);
  }

  private static Handle describe(
      VmThread thread,
      ThreadSnapshot snapshot,
      @Nullable ThreadSnapshot owner,
      List<HeldMonitor> monitors,
      List<Handle> synchronizers) {
    VmClass object = thread.vm.wellKnown().object;
    Handle depths =
        GuestArrays.of(thread, thread.vm.methodArea.primitive(Kind.INT), monitors.size());
    for (int i = 0; i < monitors.size(); i++) {
      Memory.putInt(GuestArrays.element(depths.get(), i, Kind.INT.shift), monitors.get(i).depth());
    }
    boolean timed = thread.vm.threads.timesPauses;
    return Calls.construct(
        thread,
        thread.bootClass(INFO),
        CONSTRUCTOR,
        snapshot.object(),
        snapshot.status() | (snapshot.isSuspended() ? SUSPENDED : 0),
        snapshot.awaited(),
        owner == null ? null : owner.object(),
        snapshot.blockedCount(),
        timed ? snapshot.blockedMillis() : UNKNOWN,
        snapshot.waitedCount(),
        timed ? snapshot.waitedMillis() : UNKNOWN,
        StackTraces.toElements(thread, snapshot.frames()),
        GuestArrays.ofHandles(thread, object, monitors.stream().map(HeldMonitor::object).toList()),
        depths,
        GuestArrays.ofHandles(thread, object, synchronizers));
  }
}
