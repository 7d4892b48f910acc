package dev.inlay.runtime.heap;

import dev.inlay.runtime.memory.Address;
import dev.inlay.runtime.memory.Memory;
import dev.inlay.runtime.memory.Ref;
import java.util.function.LongConsumer;

/** Finds the instances of {@code java.lang.ref.Reference} and settles them, strongest first. */
final class References {
  private static final int SOFT = Strength.SOFT.ordinal();
  private static final int FINAL = Strength.FINAL.ordinal();
  private static final int PHANTOM = Strength.PHANTOM.ordinal();

  /** The references that a collection may settle. It treats the others as strong. */
  enum Clearing {
    NONE,
    ALL_BUT_SOFT,
    ALL
  }

  /** Clears the slots of dead objects. A lambda would add its linking to the first pause. */
  private static final class WeakRoots implements LongConsumer {
    private final Tracer tracer;

    WeakRoots(Tracer tracer) {
      this.tracer = tracer;
    }

    @Override
    public void accept(@Address long slot) {
      if (Memory.getLong(slot) != 0 && !tracer.retainIfLive(slot)) {
        Memory.putLong(slot, 0);
      }
    }
  }

  /** The references to hand to the guest when the collection ends. */
  final LongStack settled = new LongStack();

  private final Mutators vm;
  private final LongStack weak = new LongStack();
  private final LongStack finals = new LongStack();
  private final LongStack phantoms = new LongStack();
  private Clearing clearing = Clearing.NONE;

  References(Mutators vm) {
    this.vm = vm;
  }

  void begin(Clearing clearing) {
    this.clearing = clearing;
  }

  @Address
  long referentSlot(@Ref long reference) {
    return reference + vm.referentOffset();
  }

  /** Puts off the tracing of a live reference's referent, or returns false if it is strong. */
  boolean discover(@Ref long reference, @Address long record) {
    int strength = ClassLayout.strength(record);
    if (clearing == Clearing.NONE || (strength == SOFT && clearing != Clearing.ALL)) {
      return false;
    }
    if (strength == FINAL) {
      if (Memory.getLong(reference + vm.nextOffset()) != 0) {
        return false;
      }
      finals.push(reference);
    } else {
      (strength == PHANTOM ? phantoms : weak).push(reference);
    }
    return true;
  }

  void process(Tracer tracer) {
    if (clearing == Clearing.NONE) {
      vm.visitWeakRoots(tracer::keepAlive);
      tracer.finishTracing();
    }
    clearDead(weak, tracer);
    while (!finals.isEmpty()) {
      // Decide for all before reviving any: objects that die together are finalized together.
      long first = settled.size();
      while (!finals.isEmpty()) {
        long reference = finals.pop();
        if (!tracer.retainIfLive(referentSlot(reference))) {
          settled.push(reference);
        }
      }
      for (long i = first; i < settled.size(); i++) {
        long reference = settled.get(i);
        Memory.putLong(reference + vm.nextOffset(), reference);
        tracer.keepAlive(reference + vm.nextOffset());
        tracer.keepAlive(referentSlot(reference));
      }
      tracer.finishTracing();
      clearDead(weak, tracer);
    }
    clearDead(phantoms, tracer);
    vm.visitWeakRoots(new WeakRoots(tracer));
  }

  void deliver() {
    while (!settled.isEmpty()) {
      vm.enqueue(settled.pop());
    }
    settled.clear();
    weak.clear();
    finals.clear();
    phantoms.clear();
  }

  void free() {
    settled.free();
    weak.free();
    finals.free();
    phantoms.free();
  }

  private void clearDead(LongStack references, Tracer tracer) {
    while (!references.isEmpty()) {
      long reference = references.pop();
      long slot = referentSlot(reference);
      if (!tracer.retainIfLive(slot)) {
        Memory.putLong(slot, 0);
        settled.push(reference);
      }
    }
  }
}
