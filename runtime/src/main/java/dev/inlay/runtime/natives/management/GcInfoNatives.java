package dev.inlay.runtime.natives.management;

import dev.inlay.runtime.code.Calls;
import dev.inlay.runtime.gc.CollectionReport;
import dev.inlay.runtime.gc.MemoryPool;
import dev.inlay.runtime.heap.CollectionEvent;
import dev.inlay.runtime.memory.Memory;
import dev.inlay.runtime.methodarea.Kind;
import dev.inlay.runtime.methodarea.VmClass;
import dev.inlay.runtime.methodarea.VmMethod;
import dev.inlay.runtime.natives.binding.Native;
import dev.inlay.runtime.natives.binding.NativesOf;
import dev.inlay.runtime.objects.Boxes;
import dev.inlay.runtime.objects.GuestArrays;
import dev.inlay.runtime.objects.Strings;
import dev.inlay.runtime.thread.Handle;
import dev.inlay.runtime.thread.VmThread;
import java.util.List;
import java.util.Map;

/** The natives that describe single collections, when asked and in notifications. */
@NativesOf({MemoryBeans.EXTENDED_COLLECTOR, GcInfoNatives.BUILDER})
public final class GcInfoNatives {
  static final String BUILDER = "com/sun/management/internal/GcInfoBuilder";

  private static final String INFO = "com/sun/management/GcInfo";
  private static final String USAGES = "[Ljava/lang/management/MemoryUsage;";
  private static final int COLLECTOR_THREADS = 1;

  private GcInfoNatives() {}

  @Native
  public static void setNotificationEnabled(VmThread thread, Handle collector, boolean enabled) {
    boolean full = MemoryBeans.isFullCollector(thread, collector);
    if (enabled) {
      Notifications.of(thread).collectors.put(full, MemoryBeans.collector(thread, full));
    } else {
      Notifications.of(thread).collectors.remove(full);
    }
  }

  /** As on HotSpot, a {@code GcInfo} has one attribute beyond the standard ones. */
  @Native
  public static int getNumGcExtAttributes(Handle collector) {
    return 1;
  }

  @Native
  public static void fillGcAttributeInfo(
      VmThread thread,
      Handle collector,
      int count,
      Handle names,
      Handle types,
      Handle descriptions) {
    GuestArrays.setRef(thread, names, 0, Strings.create(thread, "GcThreadCount"));
    GuestArrays.setRef(thread, descriptions, 0, Strings.create(thread, "Threads that collected"));
    Memory.putChar(GuestArrays.element(types.get(), 0, Kind.CHAR.shift), 'I');
  }

  @Native
  public static Handle getLastGcInfo0(
      VmThread thread,
      Handle builder,
      Handle collector,
      int count,
      Handle values,
      Handle types,
      Handle before,
      Handle after) {
    CollectionReport last =
        thread.vm.mutators.poolHistory.last(MemoryBeans.isFullCollector(thread, collector));
    return last == null ? thread.handle(0) : info(thread, builder, last);
  }

  static void announce(VmThread thread, Handle collector, CollectionReport report) {
    VmClass type = thread.bootClass(MemoryBeans.EXTENDED_COLLECTOR);
    VmMethod getBuilder = type.method("getGcInfoBuilder", "()L" + BUILDER + ";");
    Handle builder = thread.handle(Calls.call(thread, getBuilder, collector));
    boolean full = report.event().full();
    Calls.call(
        thread,
        type.method(
            "createGCNotification", "(J" + "Ljava/lang/String;".repeat(3) + "L" + INFO + ";)V"),
        collector,
        thread.vm.counters.startMillis + report.endMillis(),
        MemoryBeans.collectorName(full),
        full ? "end of major GC" : "end of minor GC",
        describe(report.event().cause()),
        info(thread, builder, report));
  }

  /** Monitoring libraries match HotSpot's words. */
  private static String describe(CollectionEvent.Cause cause) {
    return switch (cause) {
      case ALLOCATION, EXHAUSTION -> "Allocation Failure";
      case REQUEST -> "System.gc()";
      case METADATA -> "Metadata GC Threshold";
      case STRESS -> "Stress";
    };
  }

  private static Handle info(VmThread thread, Handle builder, CollectionReport report) {
    Handle extras = GuestArrays.ofObjects(thread, 1);
    GuestArrays.setRef(thread, extras, 0, Boxes.box(thread, Kind.INT, COLLECTOR_THREADS));
    return Calls.construct(
        thread,
        thread.bootClass(INFO),
        "(L" + BUILDER + ";JJJ" + USAGES + USAGES + "[Ljava/lang/Object;)V",
        builder,
        report.number(),
        report.startMillis(),
        report.endMillis(),
        usages(thread, report.before()),
        usages(thread, report.after()),
        extras);
  }

  private static Handle usages(VmThread thread, Map<MemoryPool, MemoryPool.Usage> byPool) {
    List<Handle> usages =
        byPool.values().stream().map(usage -> MemoryBeans.usage(thread, usage)).toList();
    return GuestArrays.ofHandles(thread, thread.bootClass(MemoryBeans.USAGE), usages);
  }
}
