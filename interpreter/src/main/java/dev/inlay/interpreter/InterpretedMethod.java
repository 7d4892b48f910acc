package dev.inlay.interpreter;

import dev.inlay.interpreter.bytecode.Bytecode;
import dev.inlay.runtime.classfile.CodeAttribute;
import dev.inlay.runtime.classfile.ConstantPool;
import dev.inlay.runtime.code.Code;
import dev.inlay.runtime.code.FrameMap;
import dev.inlay.runtime.code.Frames;
import dev.inlay.runtime.code.Location;
import dev.inlay.runtime.code.MethodPattern;
import dev.inlay.runtime.memory.Address;
import dev.inlay.runtime.memory.Memory;
import dev.inlay.runtime.methodarea.ClassStorage;
import dev.inlay.runtime.methodarea.VmMethod;
import dev.inlay.runtime.thread.VmThread;
import java.util.BitSet;
import java.util.Objects;
import java.util.function.LongConsumer;
import org.jspecify.annotations.Nullable;

/** A decoded method: its entry to the interpreter, the map of its frames, and its counts. */
public final class InterpretedMethod extends Code implements FrameMap {
  public final VmMethod method;
  public final Bytecode code;
  public final FrameLayout layout;
  public final Profile profile;

  /** What the compiler keeps for this method. The interpreter never looks inside. */
  public volatile @Nullable Object compilerState;

  final @Nullable Tracer tracer;

  private final SlowPaths slowPaths;
  private final int period;
  private final @Address long metadataBase;
  private final int entry;
  private final int frameMapId;
  private @Nullable Location @Nullable [] locations;
  private volatile @Nullable ReferenceMaps referenceMaps;
  private volatile Decoder.@Nullable Maps maps;

  private InterpretedMethod(
      Interpreter interpreter, VmThread thread, VmMethod method, Bytecode code) {
    CodeAttribute attribute = Objects.requireNonNull(method.code());
    this.method = method;
    this.slowPaths = interpreter.slowPaths;
    this.metadataBase = thread.metadataBase;
    this.code = code;
    this.layout = new FrameLayout(method.signature(), attribute);
    MethodPattern traced = thread.vm.options.trace;
    this.tracer = traced != null && traced.matches(method.toString()) ? new Tracer(this) : null;
    this.frameMapId = method.holder.storage.register(this);
    this.period = interpreter.period;
    this.entry =
        new Decoder(this, frameMapId, period).decode().copyTo(method.holder.storage, metadataBase);
    this.profile = new Profile(this, metadataBase + entry, period);
  }

  static InterpretedMethod decode(Interpreter interpreter, VmThread thread, VmMethod method) {
    ConstantPool pool = method.holder.file().constantPool();
    CodeAttribute attribute = Objects.requireNonNull(method.code());
    try {
      return new InterpretedMethod(interpreter, thread, method, Bytecode.of(pool, attribute));
    } catch (Decoder.MixedStacksException e) {
      return new InterpretedMethod(
          interpreter, thread, method, Bytecode.withUniformStacks(pool, attribute));
    }
  }

  public boolean isTraced() {
    return tracer != null;
  }

  /** Makes calls to the method come to the interpreter. */
  public void install() {
    method.holder.loader.methodArea.methods.install(method, this, entry);
  }

  @Override
  public long call(VmThread thread, @Address long fp, long a0, long a1, long a2) {
    Frames.storeArguments(fp, a0, a1, a2);
    return Activation.run(slowPaths, thread, fp, metadataBase + entry);
  }

  /** The operand stack just before an instruction, from the bottom up. */
  public Operand[] stackBefore(int index) {
    return Operand.entries(maps().stacks()[index]);
  }

  /** Where to go on with a frame whose values are as they would be just before an instruction. */
  public @Address long pcBefore(int index) {
    return metadataBase + entry + maps().starts()[index];
  }

  /** Where a frame stands while the call at this instruction runs. */
  public @Address long pcDuringCall(int index) {
    long call = metadataBase + entry + maps().sites()[index];
    return call + Op.callSize(Memory.getInt(call + Op.B));
  }

  /** Readies memory that is to become a frame, since the collector looks at dead locals too. */
  public void clearLocals(@Address long fp) {
    for (int slot = Frames.SLOT; slot < layout.stack(0); slot += Frames.SLOT) {
      Memory.putLong(fp + slot, 0);
    }
  }

  /** Marks memory as a frame of this method, stopped at pc. */
  public void describeFrame(@Address long fp, @Address long pc) {
    Memory.putLong(fp, Frames.link(frameMapId, 0));
    Memory.putLong(
        fp + layout.size() - Frames.SLOT, Frames.link(frameMapId, (int) (pc - metadataBase)));
  }

  @Override
  public ClassStorage storage() {
    return method.holder.storage;
  }

  @Override
  public int frameSize() {
    return layout.size();
  }

  @Override
  public Location location(int position) {
    int index = Op.index(Memory.getLong(metadataBase + position));
    index = index == Op.PROLOGUE ? 0 : index;
    @Nullable Location[] cache = locations;
    if (cache == null) {
      cache = new Location[code.size()];
      locations = cache;
    }
    Location location = cache[index];
    if (location == null) {
      location = new Location(method, code.bci(index), null);
      cache[index] = location;
    }
    return location;
  }

  @Override
  public boolean isEntering(int position) {
    return Op.index(Memory.getLong(metadataBase + position)) == Op.PROLOGUE;
  }

  @Override
  public void visitReferences(@Address long fp, int position, LongConsumer visitor) {
    visit(fp, referenceMaps().all(metadataBase + position), visitor);
  }

  @Override
  public void clearDeadReferences(@Address long fp, int position) {
    visit(fp, referenceMaps().dead(metadataBase + position), slot -> Memory.putLong(slot, 0));
  }

  private static void visit(@Address long fp, BitSet slots, LongConsumer visitor) {
    for (int slot = slots.nextSetBit(0); slot >= 0; slot = slots.nextSetBit(slot + 1)) {
      visitor.accept(fp + (long) slot * Frames.SLOT);
    }
  }

  /** The maps are larger than the code, and few methods ever need them, so they are made late. */
  Decoder.Maps maps() {
    Decoder.Maps known = maps;
    if (known == null) {
      known = new Decoder(this, frameMapId, period).maps();
      maps = known;
    }
    return known;
  }

  private ReferenceMaps referenceMaps() {
    ReferenceMaps known = referenceMaps;
    if (known == null) {
      known = new ReferenceMaps(this);
      referenceMaps = known;
    }
    return known;
  }

  public static boolean isDuringCall(@Address long pc) {
    return Op.opcode(Memory.getLong(pc)) == Op.RESULT;
  }
}
