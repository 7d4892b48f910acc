package dev.inlay.runtime.gc;

import dev.inlay.runtime.Vm;
import dev.inlay.runtime.code.FrameMap;
import dev.inlay.runtime.code.StackCursor;
import dev.inlay.runtime.events.VmListener;
import dev.inlay.runtime.heap.AllocationBuffer;
import dev.inlay.runtime.heap.CollectionEvent;
import dev.inlay.runtime.heap.Mutators;
import dev.inlay.runtime.memory.Ref;
import dev.inlay.runtime.methodarea.ClassStorage;
import dev.inlay.runtime.methodarea.Unloading;
import dev.inlay.runtime.thread.VmThread;
import java.util.HashSet;
import java.util.Set;
import java.util.function.LongConsumer;
import java.util.function.LongPredicate;

/** The machine as the collector sees it. The owners are the class storages that can be unloaded. */
public final class VmMutators implements Mutators {
  public final PendingReferences pendingReferences;
  public final PoolHistory poolHistory;

  private final Vm vm;
  private int referentOffset;
  private int nextOffset;
  private boolean anyUnloaded;

  public VmMutators(Vm vm) {
    this.vm = vm;
    this.pendingReferences = new PendingReferences(vm);
    this.poolHistory = new PoolHistory(vm);
  }

  @Override
  public boolean stopTheWorld(AllocationBuffer requester) {
    VmThread thread = (VmThread) requester;
    if (thread.isAskedToStop()) {
      thread.poll();
      return false;
    }
    vm.safepoints.stopTheWorld(thread);
    vm.monitors.noteCollection();
    return true;
  }

  @Override
  public void resumeTheWorld(AllocationBuffer requester) {
    vm.safepoints.resumeTheWorld();
  }

  @Override
  public void visitRoots(LongConsumer slots) {
    for (VmThread thread : vm.safepoints.threads()) {
      thread.visitHandles(slots);
      thread.locks.visit(slots);
      StackCursor frames = new StackCursor(thread);
      while (frames.nextFrame() != null) {
        frames.visitReferences(slots);
      }
    }
    for (ClassStorage storage : vm.methodArea.storages.values()) {
      if (storage.isPermanent) {
        storage.roots.visit(slots);
      }
    }
    vm.monitors.objects.visit(slots);
    pendingReferences.roots.visit(slots);
  }

  @Override
  public void clearDeadRoots() {
    for (VmThread thread : vm.safepoints.threads()) {
      StackCursor frames = new StackCursor(thread);
      while (frames.nextFrame() != null) {
        frames.clearDeadReferences();
      }
    }
  }

  @Override
  public void visitRunningCode(LongConsumer slots) {
    Set<FrameMap> seen = new HashSet<>();
    for (VmThread thread : vm.safepoints.threads()) {
      StackCursor frames = new StackCursor(thread);
      for (FrameMap map = frames.nextFrame(); map != null; map = frames.nextFrame()) {
        if (seen.add(map)) {
          map.storage().visitHolders(slots);
        }
      }
    }
  }

  @Override
  public void visitWeakRoots(LongConsumer slots) {
    vm.stringTable.slots.visit(slots);
  }

  @Override
  public int ownerLimit() {
    return vm.methodArea.storages.limit();
  }

  @Override
  public boolean isOwner(int id) {
    ClassStorage storage = vm.methodArea.storages.find(id);
    return storage != null && !storage.isPermanent;
  }

  @Override
  public boolean isOwnerHeld(int id, LongPredicate isLive) {
    return vm.methodArea.storages.get(id).isHeld(isLive);
  }

  @Override
  public void visitOwnerRoots(int id, LongConsumer slots) {
    vm.methodArea.storages.get(id).roots.visit(slots);
  }

  @Override
  public void unload(int id) {
    vm.methodArea.storages.get(id).unload();
    anyUnloaded = true;
  }

  @Override
  public int referentOffset() {
    if (referentOffset == 0) {
      referentOffset = vm.wellKnown().reference.field("referent").offset();
    }
    return referentOffset;
  }

  @Override
  public int nextOffset() {
    if (nextOffset == 0) {
      nextOffset = vm.wellKnown().reference.field("next").offset();
    }
    return nextOffset;
  }

  @Override
  public void enqueue(@Ref long reference) {
    pendingReferences.add(reference);
  }

  @Override
  public void collected(CollectionEvent event) {
    if (event.full()) {
      Unloading.purge(vm.methodArea, anyUnloaded);
      anyUnloaded = false;
    }
    pendingReferences.publish();
    poolHistory.record(event);
    if (vm.options.logGc) {
      GcLog.write(vm, event);
    }
    for (VmListener listener : vm.listeners) {
      listener.collected(event);
    }
  }
}
