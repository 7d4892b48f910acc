package dev.inlay.runtime.heap;

import dev.inlay.runtime.memory.Ref;
import java.util.function.LongConsumer;
import java.util.function.LongPredicate;

/**
 * All that the collector knows of the virtual machine. A slot is the address of 8 bytes that hold a
 * reference or 0. Every method but the first is called while the world is stopped.
 *
 * <p>An <em>owner</em> is a group of classes that are unloaded together. It lives while it is held,
 * or an instance of one of its classes lives, and only then are its slots roots.
 */
public interface Mutators {
  /**
   * Stops every other thread at a safepoint.
   *
   * @return false, with the world running, if the caller waited out another thread's stop instead
   */
  boolean stopTheWorld(AllocationBuffer requester);

  /** Lets the threads go on. The caller must not pass a safepoint here. */
  void resumeTheWorld(AllocationBuffer requester);

  /** Visits the slots that always keep their objects alive. */
  void visitRoots(LongConsumer slots);

  /** Sets to 0 the roots that will never be read again. They are kept until room is short. */
  void clearDeadRoots();

  /** Visits slots that keep the owners of running code alive. Only a full collection asks. */
  void visitRunningCode(LongConsumer slots);

  /** Visits the slots that are set to 0 when their objects die. */
  void visitWeakRoots(LongConsumer slots);

  /** One more than the highest owner id. Ids start at 1. */
  int ownerLimit();

  /** Whether an owner has this id. */
  boolean isOwner(int id);

  /** Whether the objects that are live so far keep an owner alive, instances aside. */
  boolean isOwnerHeld(int id, LongPredicate isLive);

  void visitOwnerRoots(int id, LongConsumer slots);

  /** Reports a dead owner, once the heap is whole again. Its slots are stale. */
  void unload(int id);

  /** The offset of {@code Reference.referent}. */
  int referentOffset();

  /** The offset of {@code Reference.next}, which is 0 while a final reference is active. */
  int nextOffset();

  /** Reports a reference that was cleared or is due for finalization, once the heap is whole. */
  void enqueue(@Ref long reference);

  /** Ends a collection, before the threads go on. */
  void collected(CollectionEvent event);
}
