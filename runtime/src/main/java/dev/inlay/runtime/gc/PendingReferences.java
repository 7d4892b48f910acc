package dev.inlay.runtime.gc;

import dev.inlay.runtime.Vm;
import dev.inlay.runtime.heap.CardTable;
import dev.inlay.runtime.memory.Memory;
import dev.inlay.runtime.memory.Ref;
import dev.inlay.runtime.methodarea.RootArea;
import dev.inlay.runtime.methodarea.VmField;
import dev.inlay.runtime.thread.Handle;
import dev.inlay.runtime.thread.VmThread;
import org.jspecify.annotations.Nullable;

/**
 * The references that the collector has settled, until the guest's reference handler takes them.
 */
public final class PendingReferences {
  public final RootArea roots = new RootArea();

  private final Handle head = new Handle(roots.add(0));
  private final Vm vm;
  private @Nullable VmField discovered;
  private volatile boolean any;

  PendingReferences(Vm vm) {
    this.vm = vm;
  }

  public boolean hasAny() {
    return any;
  }

  /** Takes the list, which is linked through {@code Reference.discovered}. */
  public synchronized @Ref long takeAll() {
    long first = head.get();
    head.set(0);
    any = false;
    return first;
  }

  public void awaitAny(VmThread thread) {
    thread.block();
    synchronized (this) {
      while (!any && !vm.termination.hasEnded()) {
        try {
          wait();
        } catch (InterruptedException ignored) {
          // Only the end of the machine ends this wait.
        }
      }
    }
    thread.unblock();
  }

  void add(@Ref long reference) {
    if (discovered == null) {
      discovered = vm.wellKnown().reference.field("discovered");
    }
    long slot = reference + discovered.offset();
    Memory.putLong(slot, head.get());
    CardTable.mark(vm.heap.cardTableBias(), slot);
    head.set(reference);
  }

  /** Wakes the handler at the end of a collection. */
  synchronized void publish() {
    if (!head.isNull()) {
      any = true;
      notifyAll();
    }
  }
}
