package dev.inlay.runtime.heap;

import dev.inlay.runtime.memory.Address;

/** What reference processing needs from a collection that has traced the strong references. */
interface Tracer {
  /** Whether the object in a slot lives. If so, the collection will keep the slot up to date. */
  boolean retainIfLive(@Address long slot);

  /** Treats a slot of a live object as strong. */
  void keepAlive(@Address long slot);

  /** Traces all that the slots kept alive reach. */
  void finishTracing();
}
