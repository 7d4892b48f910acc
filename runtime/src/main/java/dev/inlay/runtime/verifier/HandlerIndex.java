package dev.inlay.runtime.verifier;

import dev.inlay.runtime.classfile.CodeAttribute;
import dev.inlay.runtime.classfile.ExceptionHandler;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * Finds the handlers that cover an instruction without reading the whole exception table. It is a
 * segment tree over the code: a handler is filed under the few nodes whose ranges make up its own,
 * and a query climbs from a leaf to the root.
 */
final class HandlerIndex {
  private static final class Node {
    final List<ExceptionHandler> handlers = new ArrayList<>();
    @Nullable Frame lastOffered;
  }

  private final @Nullable Node[] nodes;
  private final int firstLeaf;

  HandlerIndex(CodeAttribute code) {
    this.firstLeaf = code.exceptionTable().isEmpty() ? 0 : code.bytecode().length;
    this.nodes = new Node[2 * firstLeaf];
    for (ExceptionHandler handler : code.exceptionTable()) {
      int low = firstLeaf + handler.startPc();
      int high = firstLeaf + handler.endPc();
      for (; low < high; low >>= 1, high >>= 1) {
        if ((low & 1) != 0) {
          file(low++, handler);
        }
        if ((high & 1) != 0) {
          file(--high, handler);
        }
      }
    }
  }

  private void file(int index, ExceptionHandler handler) {
    Node node = nodes[index];
    if (node == null) {
      node = new Node();
      nodes[index] = node;
    }
    node.handlers.add(handler);
  }

  /** The handlers that cover {@code bci}, less those that were last offered the same state. */
  List<ExceptionHandler> offer(int bci, Frame frame) {
    List<ExceptionHandler> result = List.of();
    for (int index = firstLeaf == 0 ? 0 : firstLeaf + bci; index > 0; index >>= 1) {
      Node node = nodes[index];
      if (node != null && (node.lastOffered == null || !frame.throwsAlike(node.lastOffered))) {
        node.lastOffered = frame.copy();
        result = result.isEmpty() ? new ArrayList<>() : result;
        result.addAll(node.handlers);
      }
    }
    return result;
  }
}
