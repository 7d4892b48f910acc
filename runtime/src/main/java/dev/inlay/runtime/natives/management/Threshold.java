package dev.inlay.runtime.natives.management;

import dev.inlay.runtime.code.Calls;
import dev.inlay.runtime.gc.MemoryPool;
import dev.inlay.runtime.methodarea.VmClass;
import dev.inlay.runtime.methodarea.VmMethod;
import dev.inlay.runtime.thread.Handle;
import dev.inlay.runtime.thread.VmThread;

/**
 * A limit on a memory pool, and the guest's sensor that counts and announces its crossings. Only
 * the notification thread checks it.
 */
final class Threshold {
  /** 0 turns the threshold off. */
  volatile long limit;

  private final Handle sensor;
  private final boolean repeats;
  private boolean exceeded;

  /** One that {@code repeats} announces each check that finds it exceeded, not just the first. */
  Threshold(Handle sensor, boolean repeats) {
    this.sensor = sensor;
    this.repeats = repeats;
  }

  void check(VmThread thread, MemoryPool.Usage usage) {
    VmClass type = thread.bootClass("sun/management/Sensor");
    long bytes = limit;
    boolean before = exceeded;
    exceeded = bytes != 0 && usage.used() >= bytes;
    if (exceeded && (repeats || !before)) {
      VmMethod trigger = type.method("trigger", "(ILjava/lang/management/MemoryUsage;)V");
      Calls.call(thread, trigger, sensor, 1, MemoryBeans.usage(thread, usage));
    } else if (before && !exceeded) {
      Calls.call(thread, type.method("clear", "()V"), sensor);
    }
  }
}
