package dev.inlay.runtime.natives.management;

import dev.inlay.runtime.code.Calls;
import dev.inlay.runtime.gc.MemoryPool;
import dev.inlay.runtime.methodarea.VmClass;
import dev.inlay.runtime.methodarea.VmField;
import dev.inlay.runtime.objects.GuestArrays;
import dev.inlay.runtime.objects.Strings;
import dev.inlay.runtime.thread.Handle;
import dev.inlay.runtime.thread.VmThread;
import java.util.Arrays;
import java.util.List;
import java.util.Map;
import java.util.concurrent.ConcurrentHashMap;

/** The guest's beans for the memory pools and the collectors, made on first use. */
final class MemoryBeans {
  static final String USAGE = "java/lang/management/MemoryUsage";

  /** The collectors' class, if the guest has the module {@code jdk.management}. */
  static final String EXTENDED_COLLECTOR = "com/sun/management/internal/GarbageCollectorExtImpl";

  private static final String POOL_BEAN = "java/lang/management/MemoryPoolMXBean";
  private static final String MANAGER_BEAN = "java/lang/management/MemoryManagerMXBean";

  private final Map<String, Handle> beans = new ConcurrentHashMap<>();

  private MemoryBeans() {}

  static Handle pools(VmThread thread, List<MemoryPool> pools) {
    Handle array = GuestArrays.of(thread, thread.bootClass(POOL_BEAN), pools.size());
    for (int i = 0; i < pools.size(); i++) {
      MemoryPool pool = pools.get(i);
      boolean inHeap = pool != MemoryPool.METADATA;
      // A threshold of -1 is not supported. A nursery is meant to fill up.
      long usageThreshold = pool == MemoryPool.NURSERY ? -1 : 0;
      Object[] arguments = {pool.beanName, inHeap, usageThreshold, inHeap ? 0L : -1L};
      Handle bean =
          bean(thread, "sun/management/MemoryPoolImpl", "(Ljava/lang/String;ZJJ)V", arguments);
      GuestArrays.setRef(thread, array, i, bean.get());
    }
    return array;
  }

  /** The beans of the full collector and, if asked, of the nursery's before it. */
  static Handle collectors(VmThread thread, boolean withNursery) {
    List<Handle> beans =
        withNursery
            ? List.of(collector(thread, false), collector(thread, true))
            : List.of(collector(thread, true));
    return GuestArrays.ofHandles(thread, thread.bootClass(MANAGER_BEAN), beans);
  }

  /** The handle is good for as long as the machine runs. */
  static Handle collector(VmThread thread, boolean full) {
    boolean extended = thread.vm.methodArea.bootLoader.find(thread, EXTENDED_COLLECTOR) != null;
    String className = extended ? EXTENDED_COLLECTOR : "sun/management/GarbageCollectorImpl";
    return bean(thread, className, "(Ljava/lang/String;)V", collectorName(full));
  }

  static String collectorName(boolean full) {
    return full ? "Inlay Mark-Compact" : "Inlay Scavenge";
  }

  static Handle keep(VmThread thread, Handle object) {
    return new Handle(thread.vm.methodArea.bootLoader.storage.roots.add(object.get()));
  }

  static Handle usage(VmThread thread, MemoryPool.Usage usage) {
    VmClass type = thread.bootClass(USAGE);
    return Calls.construct(
        thread, type, "(JJJJ)V", usage.initial(), usage.used(), usage.committed(), usage.maximum());
  }

  static MemoryPool poolOf(VmThread thread, Handle bean) {
    String name = nameOf(thread, "MemoryPoolImpl", bean);
    return Arrays.stream(MemoryPool.values())
        .filter(pool -> pool.beanName.equals(name))
        .findFirst()
        .orElseThrow();
  }

  static boolean isFullCollector(VmThread thread, Handle bean) {
    return nameOf(thread, "MemoryManagerImpl", bean).equals(collectorName(true));
  }

  private static String nameOf(VmThread thread, String className, Handle bean) {
    VmField name = thread.bootClass("sun/management/" + className).field("name");
    return Strings.toHost(thread, name.getRef(bean.get()));
  }

  /** The first argument is the bean's name. */
  private static Handle bean(
      VmThread thread, String className, String descriptor, Object... arguments) {
    Map<String, Handle> beans = thread.vm.service(MemoryBeans.class, vm -> new MemoryBeans()).beans;
    Handle known = beans.get((String) arguments[0]);
    if (known != null) {
      return known;
    }
    Handle bean = Calls.construct(thread, thread.bootClass(className), descriptor, arguments);
    return beans.computeIfAbsent((String) arguments[0], name -> keep(thread, bean));
  }
}
