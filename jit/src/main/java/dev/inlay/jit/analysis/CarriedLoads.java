package dev.inlay.jit.analysis;

import dev.inlay.jit.ir.Access;
import dev.inlay.jit.ir.Block;
import dev.inlay.jit.ir.Graph;
import dev.inlay.jit.ir.Loop;
import dev.inlay.jit.ir.Node;
import dev.inlay.jit.ir.Operation;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;

/**
 * Has a loop carry the value of a field or an element that each pass loads and then stores, as in
 * {@code this.sum += x}. The next pass then need not wait for the store.
 */
final class CarriedLoads {
  private CarriedLoads() {}

  /** Does away with a load that is safe to make before the loop, if the loop knows its value. */
  static void carry(Graph graph, Loop loop, Node load) {
    Access access = load.access();
    List<Node> writers = new ArrayList<>();
    for (Block block : loop.blocks) {
      for (Node node : block.nodes) {
        if (node == load && !writers.isEmpty()) {
          return;
        } else if (node.kills(access)) {
          writers.add(node);
        }
      }
    }
    Node last = writers.isEmpty() ? load : writers.get(writers.size() - 1);
    // The value stored in a narrow element has not been cut down.
    if (!writesSameCell(last, load)
        || !loop.spine().contains(last.block())
        || !loop.isInnermost(graph)
        || (access.isElement() && access.kind() != load.kind)) {
      return;
    }
    Node first = graph.create(Operation.LOAD, load.kind, load.inputs.clone());
    first.detail = access;
    first.location = load.location;
    loop.preheader().addBeforeEnd(first);
    Node phi = loop.header.add(graph.create(Operation.PHI, load.kind, first));
    phi.type = load.type;
    loop.latches().forEach(latch -> phi.addInput(last.lastInput()));
    load.replaceWith(phi);
  }

  private static boolean writesSameCell(Node writer, Node load) {
    int count = load.inputs.length;
    return writer.is(Operation.STORE)
        && !load.access().isVolatile()
        && writer.access().equals(load.access())
        && Arrays.equals(writer.inputs, 0, count, load.inputs, 0, count);
  }
}
