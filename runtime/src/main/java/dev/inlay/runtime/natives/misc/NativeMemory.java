package dev.inlay.runtime.natives.misc;

import dev.inlay.runtime.Service;
import dev.inlay.runtime.Vm;
import dev.inlay.runtime.memory.Address;
import dev.inlay.runtime.memory.Memory;
import dev.inlay.runtime.objects.Throwables;
import dev.inlay.runtime.thread.VmThread;
import java.util.HashMap;
import java.util.Map;
import java.util.concurrent.locks.LockSupport;
import java.util.function.Function;

/** The memory that one guest holds outside its heap. It is bounded, and goes with the machine. */
public final class NativeMemory implements Service {
  /** The longest of the doubling waits for the guest's cleaners. */
  private static final long LONGEST_WAIT_NANOS = 256_000_000;

  private final Map<Long, Long> sizes = new HashMap<>();
  private final long limit;
  private long used;

  private NativeMemory(Vm vm) {
    this.limit = vm.options.maximumNativeMemory;
  }

  public static NativeMemory of(VmThread thread) {
    return thread.vm.service(NativeMemory.class, new Factory());
  }

  /** Counts bytes against the limit, or throws a guest {@code OutOfMemoryError}. It may collect. */
  public void charge(VmThread thread, long bytes) {
    if (tryCharge(bytes)) {
      return;
    }
    // Dead objects may hold the memory, until a collection hands them to their cleaners.
    thread.vm.heap.collect(thread);
    for (long nanos = 1_000_000; !tryCharge(bytes); nanos *= 2) {
      if (nanos > LONGEST_WAIT_NANOS || bytes > limit) {
        throw Throwables.outOfMemory(
            thread, "Cannot reserve " + bytes + " bytes of direct memory (limit: " + limit + ")");
      }
      thread.block();
      LockSupport.parkNanos(nanos);
      thread.unblock();
    }
  }

  public synchronized void refund(long bytes) {
    used -= bytes;
  }

  /** Gives 0 when the system has no memory. */
  @Address
  long reallocate(VmThread thread, @Address long address, long size) {
    charge(thread, size);
    synchronized (this) {
      try {
        long block = Memory.reallocate(address, size);
        forget(address);
        sizes.put(block, size);
        return block;
      } catch (OutOfMemoryError e) {
        refund(size);
        return 0;
      }
    }
  }

  synchronized void free(@Address long address) {
    forget(address);
    Memory.free(address);
  }

  @Override
  public synchronized void release() {
    sizes.keySet().forEach(Memory::free);
    sizes.clear();
  }

  private synchronized boolean tryCharge(long bytes) {
    boolean fits = bytes <= limit - used || limit == Long.MAX_VALUE;
    used += fits ? bytes : 0;
    return fits;
  }

  private void forget(@Address long address) {
    Long size = sizes.remove(address);
    refund(size == null ? 0 : size);
  }

  /** Not a lambda, since most launches come here and linking one is slow. */
  private static final class Factory implements Function<Vm, NativeMemory> {
    @Override
    public NativeMemory apply(Vm vm) {
      return new NativeMemory(vm);
    }
  }
}
