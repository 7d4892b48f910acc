package dev.inlay.runtime.methodarea;

import dev.inlay.runtime.code.FrameMap;
import dev.inlay.runtime.memory.Memory;
import dev.inlay.runtime.memory.Ref;
import dev.inlay.runtime.thread.Handle;
import java.util.ArrayList;
import java.util.List;
import java.util.function.LongConsumer;
import java.util.function.LongPredicate;

/**
 * Everything that lives and dies together: the classes of one loader, or one hidden class that is
 * not tied to its loader, with their roots, metadata and ids (JLS 12.7). Compiled code has a
 * storage of its own too, so that inlining a class does not keep it loaded.
 */
public final class ClassStorage {
  private record Block(int offset, int size) {}

  private record Entry(IdTable<?> table, int id) {}

  public final int id;
  public final boolean isPermanent;
  public final RootArea roots = new RootArea();

  private final MethodArea methodArea;
  private final List<Block> blocks = new ArrayList<>();
  private final List<Entry> entries = new ArrayList<>();
  private final List<VmClass> classes = new ArrayList<>();
  private final List<Runnable> unloadActions = new ArrayList<>();
  private final List<Long> holders = new ArrayList<>();
  private volatile boolean complete;
  private long charge;
  private volatile boolean unloaded;

  ClassStorage(MethodArea methodArea, boolean isPermanent) {
    this.methodArea = methodArea;
    this.isPermanent = isPermanent;
    this.id = methodArea.storages.add(this);
  }

  /** A storage with no classes, for one piece of compiled code. */
  public static ClassStorage forCode(MethodArea methodArea) {
    return new ClassStorage(methodArea, false);
  }

  /** Returns the offset of a zeroed block of the metadata space. */
  public synchronized int allocate(int size) {
    int rounded = (Math.max(size, 1) + 15) & -16;
    int offset = methodArea.metadata.allocate(rounded);
    if (!isPermanent) {
      blocks.add(new Block(offset, rounded));
    }
    return offset;
  }

  /** Returns the id by which link words name the frame map. */
  public int register(FrameMap frameMap) {
    return register(methodArea.frameMaps, frameMap);
  }

  /** Gives a value an id that lasts until this storage is unloaded. */
  public synchronized <T> int register(IdTable<T> table, T value) {
    int valueId = table.add(value);
    if (!isPermanent) {
      entries.add(new Entry(table, valueId));
    }
    return valueId;
  }

  /** Keeps a class loaded for as long as this storage's classes are. */
  public void keepAlive(VmClass type) {
    if (type.storage != this && !type.storage.isPermanent) {
      roots.add(type.mirror());
    }
  }

  /**
   * Has an action run when this storage is unloaded, before its ids are used again.
   *
   * @return false if it is unloaded already
   */
  public synchronized boolean onUnload(Runnable action) {
    if (!isPermanent && !unloaded) {
      unloadActions.add(action);
    }
    return !unloaded;
  }

  public boolean isUnloaded() {
    return unloaded;
  }

  public synchronized List<VmClass> classes() {
    return List.copyOf(classes);
  }

  /** Makes this storage die with an object: its loader, or the mirror of a class that it needs. */
  public Handle addHolder(@Ref long object) {
    long slot = roots.add(object);
    holders.add(slot);
    return new Handle(slot);
  }

  /** Says that all holders are added. Until then the storage lives, and keeps them alive. */
  public void complete() {
    complete = true;
  }

  /** Whether this storage must live even if its classes have no instances. */
  public boolean isHeld(LongPredicate isLive) {
    for (int i = 0; complete && i < holders.size(); i++) {
      if (!isLive.test(Memory.getLong(holders.get(i)))) {
        return false;
      }
    }
    return true;
  }

  /** Visits the slots of the objects that, all together, keep this storage alive. */
  public void visitHolders(LongConsumer slots) {
    for (long slot : holders) {
      slots.accept(slot);
    }
  }

  /** Frees everything. Nothing may refer to the classes; then call {@link Unloading#purge}. */
  public void unload() {
    synchronized (this) {
      unloaded = true;
    }
    // The actions may take locks whose holders are calling this storage.
    unloadActions.forEach(Runnable::run);
    release();
  }

  synchronized void add(VmClass type) {
    classes.add(type);
    if (type.hasFile()) {
      methodArea.vm.counters.loadedClasses.incrementAndGet();
    }
  }

  /** Notes bytes that the {@link MetadataBudget} gets back at unloading. */
  synchronized void addCharge(long bytes) {
    charge += bytes;
  }

  private synchronized void release() {
    for (VmClass type : classes) {
      if (type.hasFile()) {
        methodArea.vm.counters.unloadedClasses.incrementAndGet();
        if (methodArea.vm.options.logClassLoading) {
          methodArea.vm.options.log.println("[class,unload] " + type.externalName());
        }
      }
      for (VmMethod method : type.methods) {
        methodArea.methods.forget(method);
      }
    }
    for (Entry entry : entries) {
      entry.table.remove(entry.id);
    }
    for (Block block : blocks) {
      methodArea.metadata.free(block.offset, block.size);
    }
    roots.free();
    methodArea.budget.refund(charge);
    methodArea.storages.remove(id);
  }
}
