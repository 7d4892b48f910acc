package dev.inlay.runtime.natives.thread;

import dev.inlay.runtime.GuestException;
import dev.inlay.runtime.heap.ObjectLayout;
import dev.inlay.runtime.memory.Ref;
import dev.inlay.runtime.natives.binding.Intrinsic;
import dev.inlay.runtime.natives.binding.Native;
import dev.inlay.runtime.natives.binding.NativesOf;
import dev.inlay.runtime.natives.binding.Releases;
import dev.inlay.runtime.objects.Backtraces;
import dev.inlay.runtime.objects.GuestArrays;
import dev.inlay.runtime.objects.StackTraces;
import dev.inlay.runtime.thread.Handle;
import dev.inlay.runtime.thread.Interventions;
import dev.inlay.runtime.thread.ThreadSnapshot;
import dev.inlay.runtime.thread.VmThread;
import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.TimeUnit;
import org.jspecify.annotations.Nullable;

/** The natives of {@code Thread}. */
@NativesOf("java/lang/Thread")
public final class ThreadNatives {
  private ThreadNatives() {}

  @Intrinsic(Intrinsic.Effect.READS)
  public static @Ref long currentThread(VmThread thread) {
    return thread.threadObject();
  }

  @Native
  public static void start0(VmThread thread, Handle self) {
    thread.vm.threads.start(self);
  }

  @Native({"yield", "yield0"})
  public static void yieldProcessor(VmThread thread) {
    thread.block();
    Thread.yield();
    thread.unblock();
  }

  @Native
  @Releases(to = 17)
  public static void sleep(VmThread thread, long millis) {
    thread.parker.sleep(toNanos(millis));
  }

  @Native({"sleep0", "sleepNanos0"})
  @Releases(from = 21)
  public static void sleepNanos(VmThread thread, long nanos) {
    thread.parker.sleep(nanos);
  }

  @Native
  public static void interrupt0(VmThread thread, Handle self) {
    VmThread target = thread.vm.threads.find(self.get());
    if (target != null) {
      target.parker.wake();
    }
  }

  @Native
  public static boolean holdsLock(VmThread thread, Handle object) {
    return thread.locks.contains(object.nonNull());
  }

  @Native
  @Releases(to = 17)
  public static void stop0(VmThread thread, Handle self, Handle throwable) {
    throwable.nonNull();
    Interventions.stop(thread, self, throwable);
  }

  @Native
  @Releases(to = 17)
  public static void suspend0(VmThread thread, Handle self) {
    Interventions.setSuspended(thread, self, true);
  }

  @Native
  @Releases(to = 17)
  public static void resume0(VmThread thread, Handle self) {
    Interventions.setSuspended(thread, self, false);
  }

  /** Only Windows has such an event. */
  @Intrinsic(Intrinsic.Effect.NONE)
  public static void clearInterruptEvent() {}

  @Native
  public static void setPriority0(VmThread thread, Handle self, int priority) {
    Thread host = hostOf(thread, self);
    if (host != null) {
      host.setPriority(priority);
    }
  }

  @Native
  public static void setNativeName(VmThread thread, Handle self, String name) {
    Thread host = hostOf(thread, self);
    if (host != null) {
      host.setName(name);
    }
  }

  @Native
  public static Handle getThreads(VmThread thread) {
    List<Handle> objects = new ArrayList<>();
    for (ThreadSnapshot snapshot : ThreadSnapshot.takeAll(thread, 0)) {
      if (!VirtualThreadNatives.isVirtual(thread, snapshot.object().get())) {
        objects.add(snapshot.object());
      }
    }
    return GuestArrays.ofHandles(thread, thread.vm.threads.fields().type, objects);
  }

  /** Gives the stack trace of each thread, or null for one that is not alive. */
  @Native
  public static Handle dumpThreads(VmThread thread, Handle threads) {
    List<ThreadSnapshot> snapshots = ThreadSnapshot.takeAll(thread, Backtraces.MAXIMUM_DEPTH);
    int count = ObjectLayout.length(threads.nonNull());
    Handle traces =
        GuestArrays.of(thread, thread.bootClass("[Ljava/lang/StackTraceElement;"), count);
    for (int i = 0; i < count; i++) {
      for (ThreadSnapshot snapshot : snapshots) {
        if (snapshot.object().get() == GuestArrays.getRef(threads.get(), i)) {
          Handle trace = StackTraces.toElements(thread, snapshot.frames());
          GuestArrays.setRef(thread, traces, i, trace.get());
        }
      }
    }
    return traces;
  }

  @Native
  @Releases(from = 21)
  public static @Ref long getStackTrace0(VmThread thread, Handle self) {
    Handle threads = GuestArrays.ofHandles(thread, thread.vm.threads.fields().type, List.of(self));
    return GuestArrays.getRef(dumpThreads(thread, threads).get(), 0);
  }

  static long toNanos(long millis) {
    if (millis < 0) {
      throw GuestException.of("IllegalArgumentException", "timeout value is negative");
    }
    return TimeUnit.MILLISECONDS.toNanos(millis);
  }

  private static @Nullable Thread hostOf(VmThread thread, Handle object) {
    VmThread target = thread.vm.threads.find(object.get());
    return target == null ? null : target.parker.host();
  }
}
