package dev.inlay.runtime.heap;

import dev.inlay.runtime.heap.CollectionEvent.Cause;
import dev.inlay.runtime.memory.Address;
import java.util.concurrent.atomic.AtomicLong;
import java.util.function.LongConsumer;
import jdk.internal.vm.annotation.DontInline;

/**
 * The guest's heap: allocation, and the choice of a collection when room runs out. Memory comes
 * back zeroed and without a header, which the caller writes before its next safepoint. A small
 * object comes from the nursery and a large one starts young, so stores into a new object need no
 * barrier until then.
 *
 * <p>The heap's lock is never held across a safepoint, so waiting for it holds up no collection.
 */
public final class Heap implements AutoCloseable {
  /** In stress mode, one collection in so many is a full one. */
  private static final int STRESS_FULL_INTERVAL = 8;

  private final Spaces spaces;
  private final Sizing sizing;
  private final Collector collector;
  private final Mutators vm;
  private final int stressInterval;
  private final long largeSize;
  private final AtomicLong stressCount = new AtomicLong();

  /** Throws the host's {@link OutOfMemoryError} if the system cannot reserve the maximum size. */
  public Heap(HeapOptions options, @Address long metadataBase, Mutators vm) {
    this.vm = vm;
    stressInterval = options.stressInterval();
    spaces = new Spaces(new Arena(options.maximumSize(), metadataBase));
    sizing = new Sizing(spaces, options);
    collector = new Collector(spaces, sizing, vm, options);
    largeSize = sizing.largeSize();
  }

  /** What to pass to {@link CardTable#mark}. It never changes. */
  public long cardTableBias() {
    return spaces.arena.cardBias;
  }

  /** Allocates what did not fit in a buffer. It may collect, and returns 0 if nothing helps. */
  @DontInline
  public @Address long allocate(AllocationBuffer buffer, long size) {
    if (stressInterval != 0) {
      stress(buffer);
    }
    boolean refill = stressInterval == 0 && size < largeSize && Nursery.isSpent(buffer);
    long object = take(buffer, size, refill);
    if (object == 0) {
      object = collectAndTake(buffer, size, refill);
    }
    if (object != 0) {
      spaces.arena.zero(object, refill ? buffer.end - object : size);
    }
    return object;
  }

  /** Allocates an object that never moves. It may collect, and returns 0 if nothing helps. */
  public @Address long allocatePinned(AllocationBuffer buffer, long size) {
    long object = takePinned(size);
    if (object == 0) {
      collect(buffer, Cause.EXHAUSTION);
      object = takePinned(size);
    }
    return object;
  }

  /** Takes room in the old generation of a new heap, for {@link #adoptTenured}. */
  public synchronized @Address long reserveTenured(long size) {
    if (spaces.old.room() < size || spaces.nursery.extent() != 0) {
      throw new IllegalStateException("no room for " + size + " bytes of old objects");
    }
    spaces.old.top += size;
    sizing.openEden(spaces.nursery.edenStart);
    return spaces.old.top - size;
  }

  /** Takes over the objects that now fill reserved room. None may refer to a young object. */
  public synchronized void adoptTenured(@Address long start, long size) {
    long object = start;
    while (object < start + size) {
      long objectSize = spaces.arena.sizeOf(object);
      spaces.arena.noteStart(object, objectSize);
      object += objectSize;
    }
  }

  /** Gives up the buffer of a thread that ends. */
  public synchronized void retire(AllocationBuffer buffer) {
    buffer.empty();
  }

  /** Runs a full collection, as the guest asked. */
  public void collect(AllocationBuffer requester) {
    collect(requester, Cause.REQUEST);
  }

  /** Runs a full collection. */
  public void collect(AllocationBuffer requester, Cause cause) {
    whileStopped(requester, () -> collector.collectFully(cause, 0));
  }

  /** Collects, then throws {@link IllegalStateException} if the heap is damaged. */
  public void check(AllocationBuffer requester) {
    whileStopped(
        requester,
        () -> {
          collectCheaply(Cause.REQUEST);
          HeapChecker.check(spaces, vm);
        });
  }

  /** Runs a full collection and visits what survives, mirrors aside, with the world stopped. */
  public void visitLiveObjects(AllocationBuffer requester, LongConsumer objects) {
    whileStopped(
        requester,
        () -> {
          collector.collectFully(Cause.REQUEST, 0);
          spaces.visitTenured(objects);
        });
  }

  public synchronized HeapStatistics statistics() {
    return collector.statistics();
  }

  /** Frees the heap's memory. No thread may use it any more. */
  @Override
  public void close() {
    collector.free();
    spaces.free();
  }

  private synchronized @Address long takePinned(long size) {
    return spaces.pinned.allocate(ObjectLayout.align(size));
  }

  private synchronized @Address long take(AllocationBuffer buffer, long size, boolean refill) {
    if (size < largeSize) {
      return refill
          ? spaces.nursery.takeAndRefill(buffer, size)
          : spaces.nursery.take(buffer, size);
    }
    long object = sizing.isLargeBudgetSpent() ? 0 : spaces.large.allocate(size, spaces.nursery.end);
    if (object != 0) {
      sizing.noteLarge(size);
      buffer.granted += size;
    }
    return object;
  }

  @DontInline
  private @Address long collectAndTake(AllocationBuffer buffer, long size, boolean refill) {
    if (size > sizing.maximum()) {
      // It cannot help, but soft references are always cleared before the error.
      collect(buffer, Cause.EXHAUSTION);
      return 0;
    }
    while (!vm.stopTheWorld(buffer)) {
      long object = take(buffer, size, refill);
      if (object != 0) {
        return object;
      }
    }
    try {
      synchronized (this) {
        return collectUntilTaken(buffer, size, refill);
      }
    } finally {
      vm.resumeTheWorld(buffer);
    }
  }

  private @Address long collectUntilTaken(AllocationBuffer buffer, long size, boolean refill) {
    // Another thread may have collected since the first try.
    long object = take(buffer, size, refill);
    if (object == 0 && sizing.canScavenge()) {
      collector.scavenge(Cause.ALLOCATION);
      object = take(buffer, size, refill);
    }
    long largeRequest = size < largeSize ? 0 : LargeSpace.blockSize(size);
    if (object == 0) {
      collector.collectFully(Cause.ALLOCATION, largeRequest);
      object = sizing.isExhausted() ? 0 : take(buffer, size, refill);
    }
    if (object == 0) {
      collector.collectFully(Cause.EXHAUSTION, largeRequest);
      // What little is left stays open, so that the guest can handle the error.
      object = sizing.isExhausted() ? 0 : take(buffer, size, refill);
    }
    return object;
  }

  private void stress(AllocationBuffer buffer) {
    long count = stressCount.incrementAndGet();
    if (count % ((long) stressInterval * STRESS_FULL_INTERVAL) == 0) {
      collect(buffer, Cause.STRESS);
    } else if (count % stressInterval == 0) {
      whileStopped(buffer, () -> collectCheaply(Cause.STRESS));
    }
  }

  private void collectCheaply(Cause cause) {
    if (sizing.canScavenge()) {
      collector.scavenge(cause);
    } else {
      collector.collectFully(cause, 0);
    }
  }

  private void whileStopped(AllocationBuffer requester, Runnable collection) {
    boolean stopped = false;
    while (!stopped) {
      stopped = vm.stopTheWorld(requester);
    }
    try {
      synchronized (this) {
        collection.run();
      }
    } finally {
      vm.resumeTheWorld(requester);
    }
  }
}
