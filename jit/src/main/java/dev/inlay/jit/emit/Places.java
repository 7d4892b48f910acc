package dev.inlay.jit.emit;

import dev.inlay.jit.ir.Block;
import dev.inlay.jit.ir.Graph;
import dev.inlay.jit.ir.Node;
import dev.inlay.runtime.code.Frames;
import dev.inlay.runtime.heap.ObjectLayout;
import dev.inlay.runtime.methodarea.Kind;
import java.util.BitSet;
import java.util.List;

/**
 * Gives each value a host local, and each reference that lives across a safepoint a slot of the
 * frame. Values that are never live together share. In dominance order a greedy choice suffices.
 */
final class Places {
  /** Host locals below this hold the code, the thread, fp and the three register arguments. */
  static final int FIRST_LOCAL = 10;

  private static final int MINIMUM_FRAME = 32;

  /** The references among the graph's values. */
  final BitSet references = new BitSet();

  private final int[] locals;
  private final int[] slots;
  private final BitSet acrossSafepoints = new BitSet();
  private final Graph graph;
  private int localCount = FIRST_LOCAL;
  private int slotCount;

  Places(Graph graph, Liveness liveness) {
    this.graph = graph;
    this.locals = new int[graph.nodes.size()];
    this.slots = new int[graph.nodes.size()];
    graph.forEachNode(node -> references.set(node.id, node.kind == Kind.REFERENCE));
    List<BitSet[]> live = graph.blocks.stream().map(liveness::afterEachNode).toList();
    for (Block block : graph.blocks) {
      for (int i = 0; i < block.nodes.size(); i++) {
        if (block.nodes.get(i).operation.isSafepoint()) {
          acrossSafepoints.or(referencesAcross(block.nodes.get(i), live.get(block.order)[i]));
        }
      }
    }
    for (Block block : graph.blocks) {
      BitSet atPhis = (BitSet) liveness.before(block).clone();
      for (Node phi : block.phis) {
        place(phi, atPhis);
        atPhis.set(phi.id);
      }
      for (int i = 0; i < block.nodes.size(); i++) {
        place(block.nodes.get(i), live.get(block.order)[i]);
      }
    }
  }

  /** The references that a collection at a node has to find. */
  BitSet referencesAcross(Node node, BitSet liveAfter) {
    BitSet across = (BitSet) liveAfter.clone();
    across.and(references);
    across.clear(node.id);
    return across;
  }

  int local(Node value) {
    return locals[value.id];
  }

  /** The offset from fp of the slot where a reference is saved. */
  int slot(int valueId) {
    return slots[valueId] * Frames.SLOT;
  }

  /** A frame grows with the host's, so that the guest's stack always overflows first. */
  int frameSize() {
    int size = Math.max((slotCount + 1) * Frames.SLOT, MINIMUM_FRAME + localCount);
    return (int) ObjectLayout.align(size);
  }

  private void place(Node value, BitSet live) {
    if (!value.isVariable()) {
      return;
    }
    BitSet takenLocals = new BitSet();
    BitSet takenSlots = new BitSet();
    for (int id = live.nextSetBit(0); id >= 0; id = live.nextSetBit(id + 1)) {
      if (id != value.id) {
        takenLocals.set(locals[id], locals[id] + width(graph.nodes.get(id)));
        if (acrossSafepoints.get(id)) {
          takenSlots.set(slots[id]);
        }
      }
    }
    int local = takenLocals.nextClearBit(FIRST_LOCAL);
    while (takenLocals.get(local + width(value) - 1)) {
      local = takenLocals.nextClearBit(local + 1);
    }
    locals[value.id] = local;
    localCount = Math.max(localCount, local + width(value));
    if (acrossSafepoints.get(value.id)) {
      slots[value.id] = takenSlots.nextClearBit(0);
      slotCount = Math.max(slotCount, slots[value.id] + 1);
    }
  }

  private static int width(Node value) {
    return Assembler.hostType(value.kind).getSize();
  }
}
