package dev.inlay.runtime.methodarea;

import dev.inlay.runtime.classfile.ClassFile;
import dev.inlay.runtime.heap.CollectionEvent;
import dev.inlay.runtime.objects.Throwables;
import dev.inlay.runtime.thread.VmThread;

/**
 * Bounds the memory of the classes that a guest defines. Dead classes take little heap, so it is
 * their metadata that must bring on the full collection that unloads them.
 */
public final class MetadataBudget {
  /** With twice the class file's size, an estimate of what a class takes here and in the host. */
  private static final int BYTES_PER_CLASS = 3 << 10;

  private static final long LEAST_HEADROOM = 20 << 20;

  private long charged;
  private long unloadable;
  private long collectAt = LEAST_HEADROOM;

  /** The bytes that count towards {@code -XX:MaxMetaspaceSize}. */
  public synchronized long charged() {
    return charged;
  }

  /** Makes room for a class that is about to be defined. It may collect. */
  void charge(VmThread thread, ClassStorage storage, ClassFile file) {
    long bytes = BYTES_PER_CLASS + 2L * file.size();
    long limit = thread.vm.options.maximumMetadataSize;
    if (charged() + bytes > limit || (!storage.isPermanent && claimCollection())) {
      thread.vm.heap.collect(thread, CollectionEvent.Cause.METADATA);
    }
    if (charged() + bytes > limit) {
      thread.vm.heap.collect(thread, CollectionEvent.Cause.EXHAUSTION);
    }
    if (!add(storage, bytes, limit)) {
      throw Throwables.outOfMemory(thread, "Metaspace");
    }
    storage.addCharge(bytes);
  }

  synchronized void refund(long bytes) {
    charged -= bytes;
    unloadable -= bytes;
  }

  synchronized void noteFullCollection() {
    collectAt = unloadable + Math.max(unloadable, LEAST_HEADROOM);
  }

  private synchronized boolean claimCollection() {
    boolean due = unloadable > collectAt;
    if (due) {
      // Other threads need not collect too.
      noteFullCollection();
    }
    return due;
  }

  private synchronized boolean add(ClassStorage storage, long bytes, long limit) {
    if (charged + bytes > limit) {
      return false;
    }
    charged += bytes;
    unloadable += storage.isPermanent ? 0 : bytes;
    return true;
  }
}
