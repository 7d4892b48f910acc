package dev.inlay.jit.code;

import dev.inlay.interpreter.InterpretedMethod;
import dev.inlay.jit.ir.FrameState;
import dev.inlay.runtime.GuestException;
import dev.inlay.runtime.heap.CardTable;
import dev.inlay.runtime.memory.Address;
import dev.inlay.runtime.memory.Memory;
import dev.inlay.runtime.memory.Ref;
import dev.inlay.runtime.methodarea.Kind;
import dev.inlay.runtime.objects.Allocation;
import dev.inlay.runtime.objects.Boxes;
import dev.inlay.runtime.objects.Throwables;
import dev.inlay.runtime.thread.Handle;
import dev.inlay.runtime.thread.HandleScope;
import dev.inlay.runtime.thread.Monitors;
import dev.inlay.runtime.thread.VmThread;
import java.util.ArrayList;
import java.util.List;

/** Replaces a compiled frame with the interpreter frames that it stands for. */
final class Deoptimizer {
  private final VmThread thread;
  private final @Address long fp;
  private final Exit.Recipe recipe;

  private Deoptimizer(VmThread thread, @Address long fp, Exit.Recipe recipe) {
    this.thread = thread;
    this.fp = fp;
    this.recipe = recipe;
  }

  /**
   * Leaves the innermost frame as the thread's point of resumption. If there is no memory for the
   * objects that the frames need, it leaves none, and an {@code OutOfMemoryError} for the caller.
   */
  static void writeFrames(VmThread thread, @Address long fp, CodeDescription code, Exit exit) {
    try {
      new Deoptimizer(thread, fp, exit.recipe()).run(code);
    } catch (GuestException outOfMemory) {
      Throwables.deliver(thread, outOfMemory);
    }
    thread.allowance -= exit.recipe().uncounted();
    thread.vm.counters.deoptimizations++;
    code.owner.deoptimized(thread, code, exit);
  }

  private void run(CodeDescription code) {
    // The new frames overlap the old one, so everything is read before anything is written.
    long[] slots = read(recipe.slots());
    if (!recipe.objects().isEmpty()) {
      materialize(code, slots);
    }

    for (FrameState.Frame frame : recipe.frames()) {
      frame.method().clearLocals(fp + frame.offset());
      frame.method().describeFrame(fp + frame.offset(), frame.pc());
      thread.resumeFp = fp + frame.offset();
      thread.resumePc = frame.pc();
    }
    for (int i = 0; i < slots.length; i++) {
      Memory.putLong(fp + recipe.slots()[i].offset(), slots[i]);
    }
    if (!InterpretedMethod.isDuringCall(thread.resumePc)) {
      // The interpreter runs a failed allocation again, and throws by itself.
      thread.takeException();
    }
  }

  private long[] read(Exit.Value[] values) {
    long[] bits = new long[values.length];
    for (int i = 0; i < bits.length; i++) {
      Exit.Value value = values[i];
      bits[i] =
          switch (value.source()) {
            case CONSTANT -> value.bits();
            case ROOT -> Memory.getLong(value.bits());
            case FRAME -> value.kind().computational().load(fp + value.bits());
            case OBJECT -> 0;
          };
    }
    return bits;
  }

  /** Allocates the removed objects. Meanwhile there is no frame, so handles hold the references. */
  private void materialize(CodeDescription code, long[] slots) {
    thread.sp = fp;
    try (HandleScope scope = thread.handleScope()) {
      code.storage().visitHolders(slot -> scope.handle(Memory.getLong(slot)));
      Rooted frames = new Rooted(scope, recipe.slots(), slots);
      List<Rooted> fields = new ArrayList<>();
      for (Exit.RemovedObject object : recipe.objects()) {
        fields.add(new Rooted(scope, object.fields(), read(object.fields())));
      }
      List<Handle> objects = new ArrayList<>();
      for (Exit.RemovedObject object : recipe.objects()) {
        objects.add(scope.handle(allocate(object, fields.get(objects.size()))));
      }
      for (int i = 0; i < objects.size(); i++) {
        fields.get(i).storeIn(objects.get(i).get(), objects);
      }
      for (int slot : recipe.lockSlots()) {
        if (recipe.slots()[slot].source() == Exit.Source.OBJECT) {
          Monitors.enter(thread, frames.get(slot, objects));
        }
      }
      for (int i = 0; i < slots.length; i++) {
        slots[i] = frames.get(i, objects);
      }
    }
  }

  private @Ref long allocate(Exit.RemovedObject object, Rooted fields) {
    if (fields.origin() != 0) {
      return fields.origin();
    }
    if (object.isFromValueOf()) {
      int first = Boxes.firstCached(object.fields()[0].kind());
      long shared = Boxes.cached(Boxes.cacheOf(object.type()), first, fields.bits[0]);
      if (shared != 0) {
        return shared;
      }
    }
    return object.type().isArray()
        ? Allocation.newArray(thread, object.type(), object.fields().length)
        : Allocation.newInstance(thread, object.type());
  }

  /** Values that stay right while objects are allocated. */
  private final class Rooted {
    private final Exit.Value[] values;
    private final long[] bits;
    private final List<Handle> handles = new ArrayList<>();

    Rooted(HandleScope scope, Exit.Value[] values, long[] bits) {
      this.values = values;
      this.bits = bits;
      for (int i = 0; i < bits.length; i++) {
        handles.add(scope.handle(values[i].kind() == Kind.REFERENCE ? bits[i] : 0));
      }
    }

    long get(int i, List<Handle> objects) {
      Exit.Value value = values[i];
      if (value.source() == Exit.Source.OBJECT) {
        return objects.get((int) value.bits()).get();
      }
      return value.kind() == Kind.REFERENCE ? handles.get(i).get() : bits[i];
    }

    /** The object that these are the fields of, if it is there already. */
    @Ref
    long origin() {
      return hasOrigin() ? handles.get(bits.length - 1).get() : 0;
    }

    private boolean hasOrigin() {
      return bits.length > 0 && values[bits.length - 1].offset() == FrameState.Part.ORIGIN.offset();
    }

    void storeIn(@Ref long object, List<Handle> objects) {
      int count = origin() != 0 ? 0 : bits.length - (hasOrigin() ? 1 : 0);
      for (int i = 0; i < count; i++) {
        Exit.Value field = values[i];
        field.kind().store(object + field.offset(), get(i, objects));
        CardTable.mark(thread.cardTableBias, object + field.offset());
      }
    }
  }
}
