package dev.inlay.runtime.natives.management;

import dev.inlay.runtime.code.Calls;
import dev.inlay.runtime.gc.MemoryPool;
import dev.inlay.runtime.methodarea.RootArea;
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
  static final String NURSERY_COLLECTOR = "Inlay Scavenge";
  static final String FULL_COLLECTOR = "Inlay Mark-Compact";

  private static final String POOL_BEAN = "java/lang/management/MemoryPoolMXBean";
  private static final String MANAGER_BEAN = "java/lang/management/MemoryManagerMXBean";

  private final Map<String, Handle> beans = new ConcurrentHashMap<>();

  private MemoryBeans() {}

  static Handle pools(VmThread thread, List<MemoryPool> pools) {
    Handle array = GuestArrays.of(thread, thread.bootClass(POOL_BEAN), pools.size());
    for (int i = 0; i < pools.size(); i++) {
      MemoryPool pool = pools.get(i);
      // Thresholds of -1 say that the pool supports none.
      Object[] arguments = {pool.beanName, pool != MemoryPool.METADATA, -1L, -1L};
      Handle bean = bean(thread, "MemoryPoolImpl", "(Ljava/lang/String;ZJJ)V", arguments);
      GuestArrays.setRef(thread, array, i, bean.get());
    }
    return array;
  }

  static Handle collectors(VmThread thread, List<String> names) {
    Handle array = GuestArrays.of(thread, thread.bootClass(MANAGER_BEAN), names.size());
    for (int i = 0; i < names.size(); i++) {
      Handle bean = bean(thread, "GarbageCollectorImpl", "(Ljava/lang/String;)V", names.get(i));
      GuestArrays.setRef(thread, array, i, bean.get());
    }
    return array;
  }

  static Handle usage(VmThread thread, MemoryPool.Usage usage) {
    VmClass type = thread.bootClass("java/lang/management/MemoryUsage");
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
    return nameOf(thread, "MemoryManagerImpl", bean).equals(FULL_COLLECTOR);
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
    VmClass type = thread.bootClass("sun/management/" + className);
    Handle bean = Calls.construct(thread, type, descriptor, arguments);
    RootArea roots = thread.vm.methodArea.bootLoader.storage.roots;
    return beans.computeIfAbsent((String) arguments[0], name -> new Handle(roots.add(bean.get())));
  }
}
