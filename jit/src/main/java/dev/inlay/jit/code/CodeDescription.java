package dev.inlay.jit.code;

import dev.inlay.interpreter.InterpretedMethod;
import dev.inlay.interpreter.Interpreter;
import dev.inlay.runtime.code.FrameMap;
import dev.inlay.runtime.code.Location;
import dev.inlay.runtime.events.CodeName;
import dev.inlay.runtime.memory.Address;
import dev.inlay.runtime.methodarea.ClassStorage;
import dev.inlay.runtime.thread.VmThread;
import java.util.ArrayList;
import java.util.List;
import java.util.function.LongConsumer;

/** All that the machine knows about one piece of compiled code, besides the code itself. */
public final class CodeDescription implements FrameMap {
  /** The entry of code that is called, not entered at a loop header. */
  public static final int METHOD_ENTRY = -1;

  /** From about here on, the host's quick compiler runs out of registers. */
  private static final int QUICK_COMPILER_LIMIT = 13_000;

  /** The compiler, as running code sees it. */
  public interface Owner {
    Interpreter interpreter();

    /** Whether compiled loops have often been asked to stop by other threads. */
    boolean areSafepointsCommon();

    /** Code has just been left by one of its exits. This must neither collect nor throw. */
    void deoptimized(VmThread thread, CodeDescription code, Exit exit);
  }

  /** A point where the collector may run, and the offsets of the references saved there. */
  @SuppressWarnings("ArrayRecordComponent")
  public record Safepoint(Location location, int[] references) {}

  public final Owner owner;
  public final InterpretedMethod method;

  /** The index of the loop header where the code starts, or {@link #METHOD_ENTRY}. */
  public final int entry;

  public final CodeName name;

  /** By the position that a link word holds. */
  public final List<Safepoint> safepoints = new ArrayList<>();

  public final List<Exit> exits = new ArrayList<>();

  /** Holds the code's constants. It dies, and the code with it, when a class that it names does. */
  private final ClassStorage storage;

  /** Whether a bounds check may fail for a valid index, in an array that is not short. */
  public final boolean assumesShortArrays;

  public int frameSize;

  /** The stack that the frame needs, also if it turns into interpreter frames. */
  public int stackNeeded;

  public int hostCodeSize;

  /** How often the code has left for a reason that outdates it. */
  public int failures;

  public CodeDescription(Owner owner, InterpretedMethod method, int entry) {
    this.owner = owner;
    this.method = method;
    this.entry = entry;
    this.name =
        new CodeName(method.method, isOsr() ? method.code.bci(entry) : CodeName.WHOLE_METHOD);
    this.assumesShortArrays = !method.method.holder.loader.methodArea.vm.hasLongArrays;
    this.storage = ClassStorage.forCode(method.method.holder.loader.methodArea);
  }

  /** If not, the code runs very slowly until the host's optimising compiler has got to it. */
  public boolean suitsQuickCompiler() {
    return hostCodeSize <= QUICK_COMPILER_LIMIT;
  }

  public boolean isOsr() {
    return entry != METHOD_ENTRY;
  }

  @Override
  public ClassStorage storage() {
    return storage;
  }

  @Override
  public int frameSize() {
    return frameSize;
  }

  @Override
  public Location location(int position) {
    return safepoints.get(position).location;
  }

  @Override
  public void visitReferences(@Address long fp, int position, LongConsumer visitor) {
    method.method.holder.loader.methodArea.vm.counters.compiledFramesScanned.incrementAndGet();
    for (int offset : safepoints.get(position).references) {
      visitor.accept(fp + offset);
    }
  }

  @Override
  public String toString() {
    return name.toString();
  }
}
