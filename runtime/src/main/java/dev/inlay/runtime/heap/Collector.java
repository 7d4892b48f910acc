package dev.inlay.runtime.heap;

import dev.inlay.runtime.heap.CollectionEvent.Cause;
import dev.inlay.runtime.memory.Address;
import dev.inlay.runtime.memory.Memory;

/** Runs collections while the world is stopped, and keeps their totals. */
final class Collector {
  /** What stress mode writes over the places that objects have left. It is no valid address. */
  private static final byte POISON = (byte) 0xdb;

  private final Spaces spaces;
  private final Sizing sizing;
  private final Mutators vm;
  private final boolean stress;
  private final boolean checked;
  private final boolean discreet;
  private final References references;
  private final Scavenger scavenger;

  /** Indexed by whether the collection was a full one. */
  private final long[] counts = new long[2];

  private final long[] nanos = new long[2];
  private long longestPause;

  Collector(Spaces spaces, Sizing sizing, Mutators vm, HeapOptions options) {
    this.spaces = spaces;
    this.sizing = sizing;
    this.vm = vm;
    stress = options.stressInterval() != 0;
    checked = stress || options.checked();
    discreet = options.discreet();
    references = new References(vm);
    scavenger = new Scavenger(spaces, vm, references);
  }

  void scavenge(Cause cause) {
    long start = System.nanoTime();
    HeapUsage before = begin();
    Nursery nursery = spaces.nursery;
    long edenBottom = nursery.eden.bottom;
    long edenTop = nursery.eden.top;
    long survived = nursery.survivors.used();
    beginTracing(clearing(cause));
    scavenger.collect(sizing.tenuringAge(), sizing.survivorBytes());
    sizing.afterScavenge(start, System.nanoTime());
    if (stress) {
      poison(edenBottom, edenTop);
      poison(nursery.reserve.bottom, nursery.reserve.bottom + survived);
      avoidReuse(edenTop);
    }
    finish(false, cause, before, start);
  }

  /** Collects everything, and then leaves room for a large object of the given size, or 0. */
  void collectFully(Cause cause, long largeRequest) {
    long start = System.nanoTime();
    HeapUsage before = begin();
    Region old = spaces.old;
    Region eden = spaces.nursery.eden;
    long oldBottom = old.bottom;
    long oldTop = old.top;
    long edenBottom = eden.bottom;
    long edenTop = eden.top;
    long bottom = spaces.arena.movableStart;
    // Every second time, stress mode moves even the objects that have no garbage below them.
    if (cause == Cause.STRESS && oldBottom == bottom && old.room() > 4 * spaces.used()) {
      bottom = CardTable.alignUp(oldTop);
    }
    boolean exhausted = cause == Cause.EXHAUSTION;
    Compactor compactor = new Compactor(spaces, vm, references);
    beginTracing(exhausted || sizing.isCrowded() ? References.Clearing.ALL : clearing(cause));
    compactor.collect(bottom, exhausted);
    sizing.afterFull(largeRequest);
    compactor.unloadDeadOwners();
    if (stress) {
      poison(oldBottom, Math.min(oldTop, old.bottom));
      poison(Math.max(oldBottom, old.top), oldTop);
      poison(Math.max(edenBottom, old.top), edenTop);
      avoidReuse(edenTop);
    }
    finish(true, cause, before, start);
  }

  HeapStatistics statistics() {
    return new HeapStatistics(usage(), counts[0], nanos[0], counts[1], nanos[1], longestPause);
  }

  void free() {
    references.free();
    scavenger.free();
  }

  private void beginTracing(References.Clearing clearing) {
    // Compiled code has no dead roots, and a discreet heap must not show which tier runs.
    if (clearing == References.Clearing.ALL || discreet) {
      vm.clearDeadRoots();
    }
    references.begin(clearing);
  }

  private References.Clearing clearing(Cause cause) {
    return discreet && (cause == Cause.ALLOCATION || cause == Cause.STRESS)
        ? References.Clearing.NONE
        : References.Clearing.ALL_BUT_SOFT;
  }

  private HeapUsage usage() {
    return new HeapUsage(
        spaces.nursery.used(),
        spaces.tenured(),
        spaces.pinned.used(),
        sizing.committed(),
        sizing.maximum());
  }

  private HeapUsage begin() {
    HeapUsage usage = usage();
    spaces.nursery.emptyBuffers();
    return usage;
  }

  private void finish(boolean full, Cause cause, HeapUsage before, long start) {
    references.deliver();
    long pause = System.nanoTime() - start;
    counts[full ? 1 : 0]++;
    nanos[full ? 1 : 0] += pause;
    longestPause = Math.max(longestPause, pause);
    vm.collected(new CollectionEvent(full, cause, before, usage(), pause));
    if (checked) {
      HeapChecker.check(spaces, vm);
    }
  }

  /** Goes on allocating above the poison, so that a stale reference finds no new object. */
  private void avoidReuse(@Address long edenTop) {
    Region eden = spaces.nursery.eden;
    if (edenTop > eden.bottom && edenTop < eden.bottom + eden.capacity() / 2) {
      sizing.openEden(edenTop);
    }
  }

  private static void poison(@Address long from, @Address long to) {
    if (from < to) {
      Memory.fill(from, to - from, POISON);
    }
  }
}
