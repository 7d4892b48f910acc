package dev.inlay.jit.emit;

import static org.objectweb.asm.Opcodes.*;

import dev.inlay.jit.code.CodeDescription;
import dev.inlay.jit.code.CompiledCode;
import dev.inlay.jit.code.Exit;
import dev.inlay.jit.code.KeptValues;
import dev.inlay.jit.ir.Access;
import dev.inlay.jit.ir.FrameState;
import dev.inlay.jit.ir.Node;
import dev.inlay.runtime.code.Frames;
import dev.inlay.runtime.methodarea.Kind;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import org.jspecify.annotations.Nullable;
import org.objectweb.asm.Label;
import org.objectweb.asm.Type;

/**
 * The out-of-line code by which a method leaves early. An exit pushes its number, keeps the values
 * that only host locals hold just above the frame, and calls the deoptimiser.
 */
final class Exits {
  private static final int VALUES_PER_CALL = 4;

  private record Shared(Label label, Exit.Recipe recipe) {}

  private final Assembler asm;
  private final Values values;
  private final CodeDescription target;

  /** Exits share their code if they have the same state, with its references in the same places. */
  private final Map<List<Object>, Shared> shared = new HashMap<>();

  private final List<Runnable> pending = new ArrayList<>();
  private final Label deoptimize = new Label();
  private @Nullable Label unwind;

  Exits(Assembler asm, Values values, CodeDescription target) {
    this.asm = asm;
    this.values = values;
    this.target = target;
  }

  /** The most that an exit with this state keeps above the frame. */
  static int roomFor(FrameState state) {
    return state.values.size() * Frames.SLOT;
  }

  /** Emits code after the method's body, with the references where they are now. */
  void later(Runnable code) {
    Values.Whereabouts then = values.now.copy();
    pending.add(
        () -> {
          values.now = then;
          code.run();
        });
  }

  /** Where to jump when a node fails, or throws. */
  Label labelFor(Node node) {
    if (node.state == null) {
      unwind = unwind == null ? new Label() : unwind;
      return unwind;
    }
    Label label = new Label();
    later(
        () -> {
          asm.visitLabel(label);
          leave(node);
        });
    return label;
  }

  /** Leaves by a node's exit, here. */
  void leave(Node node) {
    FrameState state = Objects.requireNonNull(node.state);
    List<Node> kept =
        state.values.stream()
            .filter(v -> v.isVariable() && !values.isOnlyInFrame(v))
            .distinct()
            .sorted(Comparator.comparing(v -> Assembler.hostType(v.kind).getSort()))
            .toList();
    List<Object> key = List.of(state, kept);
    Shared known = shared.get(key);
    Shared code = known != null ? known : new Shared(new Label(), recipe(state, kept));
    asm.constant(target.exits.size());
    target.exits.add(new Exit(node.reason, Objects.requireNonNull(node.location), code.recipe));
    if (known == null) {
      shared.put(key, code);
      asm.visitLabel(code.label);
      keep(kept);
    }
    asm.visitJumpInsn(GOTO, known == null ? deoptimize : code.label);
  }

  void finish() {
    for (int i = 0; i < pending.size(); i++) {
      pending.get(i).run();
    }
    if (unwind != null) {
      asm.visitLabel(unwind);
      asm.visitInsn(LCONST_0);
      asm.visitInsn(LRETURN);
    }
    if (!target.exits.isEmpty()) {
      String owner = Type.getInternalName(CompiledCode.class);
      asm.visitLabel(deoptimize);
      asm.self();
      asm.thread();
      asm.frameAddress(0);
      asm.visitMethodInsn(
          INVOKESTATIC,
          owner,
          "deoptimize",
          "(IL" + owner + ";L" + Assembler.THREAD + ";J)J",
          false);
      asm.visitInsn(LRETURN);
    }
  }

  private void keep(List<Node> kept) {
    if (kept.isEmpty()) {
      return;
    }
    asm.frameAddress(target.frameSize);
    for (int i = 0; i < kept.size(); ) {
      Type type = Assembler.hostType(kept.get(i).kind);
      int last = i + VALUES_PER_CALL - 1;
      boolean isGroup = last < kept.size() && Assembler.hostType(kept.get(last).kind).equals(type);
      int count = isGroup && type.getSort() != Type.FLOAT ? VALUES_PER_CALL : 1;
      kept.subList(i, i + count).forEach(values::push);
      String descriptor = "(J" + type.getDescriptor().repeat(count) + ")J";
      asm.visitMethodInsn(
          INVOKESTATIC, Type.getInternalName(KeptValues.class), "keep", descriptor, false);
      i += count;
    }
    asm.visitInsn(POP2);
  }

  private Exit.Recipe recipe(FrameState state, List<Node> kept) {
    List<Exit.Value> slots = new ArrayList<>();
    for (int i = 0; i < state.offsets.size(); i++) {
      Node value = state.values.get(i);
      slots.add(describe(state, kept, value, value.kind, state.offsets.get(i)));
    }
    List<Exit.RemovedObject> objects = new ArrayList<>();
    for (FrameState.VirtualObject object : state.virtualObjects) {
      List<Exit.Value> fields = new ArrayList<>();
      for (FrameState.Part field : object.fields()) {
        Node value = state.values.get(object.first() + fields.size());
        fields.add(describe(state, kept, value, field.kind(), field.offset()));
      }
      objects.add(
          new Exit.RemovedObject(
              Objects.requireNonNull(object.node().type.type()),
              fields.toArray(Exit.Value[]::new),
              object.node().detail instanceof Access));
    }
    return new Exit.Recipe(
        state.frames.toArray(FrameState.Frame[]::new),
        slots.toArray(Exit.Value[]::new),
        List.copyOf(objects),
        List.copyOf(state.methodLocks),
        state.uncounted);
  }

  private Exit.Value describe(
      FrameState state, List<Node> kept, Node value, Kind kind, int offset) {
    return switch (value.operation) {
      case CONSTANT -> new Exit.Value(kind, Exit.Source.CONSTANT, value.bits, offset);
      case OBJECT -> new Exit.Value(kind, Exit.Source.ROOT, value.bits, offset);
      case VIRTUAL -> {
        int index =
            state.virtualObjects.stream()
                .map(FrameState.VirtualObject::node)
                .toList()
                .indexOf(value);
        yield new Exit.Value(kind, Exit.Source.OBJECT, index, offset);
      }
      default -> {
        int index = kept.indexOf(value);
        int at = index < 0 ? values.places.slot(value.id) : target.frameSize + index * Frames.SLOT;
        yield new Exit.Value(kind, Exit.Source.FRAME, at, offset);
      }
    };
  }
}
