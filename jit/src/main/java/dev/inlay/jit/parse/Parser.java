package dev.inlay.jit.parse;

import dev.inlay.interpreter.InterpretedMethod;
import dev.inlay.interpreter.Operand;
import dev.inlay.interpreter.bytecode.LocalLiveness;
import dev.inlay.interpreter.bytecode.Operations;
import dev.inlay.jit.code.CodeDescription;
import dev.inlay.jit.ir.Bailout;
import dev.inlay.jit.ir.Graph;
import dev.inlay.jit.ir.Node;
import dev.inlay.jit.ir.Operation;
import dev.inlay.jit.ir.TypeFact;
import dev.inlay.runtime.classfile.Descriptors;
import dev.inlay.runtime.classfile.Opcodes;
import dev.inlay.runtime.code.Frames;
import dev.inlay.runtime.methodarea.Kind;
import dev.inlay.runtime.methodarea.VmClass;
import dev.inlay.runtime.thread.VmThread;
import java.util.ArrayList;
import java.util.BitSet;
import java.util.List;

/** Builds the graph of one compilation, from its entry to its returns. */
public final class Parser {
  /**
   * How much one try attempts.
   *
   * @param nodeBudget the size of graph past which only the smallest callees are inlined
   * @param handleBudget the size past which not even method handles are
   * @param isRetry whether an earlier try failed. Then {@code new} does not wait for its
   *     constructor call, and what never ran is left out however often that has been wrong.
   */
  public record Effort(int nodeBudget, int handleBudget, boolean isRetry) {}

  private final Builder builder;
  private final CodeDescription target;
  private final InterpretedMethod method;

  private Parser(VmThread thread, CodeDescription target, Effort effort) {
    this.builder = new Builder(thread, target, effort);
    this.target = target;
    this.method = target.method;
  }

  /** Reads the heap, so the thread must be running, and must not be allowed to load classes. */
  public static Graph parse(VmThread thread, CodeDescription target, Effort effort) {
    return new Parser(thread, target, effort).run();
  }

  private Graph run() {
    MethodParser root = new MethodParser(builder, method, null, 1);
    Node result =
        target.isOsr() ? root.parseFromLoop(target.entry, osrFrame()) : root.parse(arguments());
    if (builder.isReachable()) {
      builder.end(Operation.RETURN, result).location = root.lastReturn;
    }
    builder.graph.finish();
    builder.graph.forEachNode(Parser::checkAllocated);
    return builder.graph;
  }

  /** Verified code may compare, lock or loop with an object before constructing it; little does. */
  private static void checkAllocated(Node node) {
    for (Node input : node.inputs) {
      if (input.is(Operation.VIRTUAL)) {
        throw new Bailout("an object is used before its constructor is called");
      }
    }
  }

  private List<Node> arguments() {
    List<Node> arguments = new ArrayList<>();
    List<String> types = new ArrayList<>(Descriptors.parameterTypes(method.method.descriptor));
    if (!method.method.isStatic()) {
      Node receiver = argument(Kind.REFERENCE, Frames.SLOT);
      // The verifier lets anything pass for an interface.
      VmClass holder = method.method.holder;
      receiver.type = holder.isInterface() ? TypeFact.NON_NULL : TypeFact.subtypeOf(holder, true);
      arguments.add(receiver);
    }
    for (String type : types) {
      Node argument = argument(Kind.of(type), (1 + arguments.size()) * Frames.SLOT);
      argument.type = builder.constants.declaredType(method.method.holder, type);
      arguments.add(argument);
    }
    return arguments;
  }

  /** Takes over the interpreter's frame. A local's type is that of the load that will read it. */
  private Frame osrFrame() {
    Frame frame = new Frame(method);
    for (int load = Opcodes.ILOAD; load <= Opcodes.ALOAD; load++) {
      Kind kind = Operations.kindInFamily(load - Opcodes.ILOAD);
      BitSet live = LocalLiveness.ofLoads(method.code, load).before(target.entry);
      live.stream()
          .forEach(local -> frame.locals[local] = argument(kind, method.layout.local(local)));
    }
    for (Operand operand : method.stackBefore(target.entry)) {
      frame.push(argument(operand.kind(), operand.slot()));
    }
    if (method.method.isSynchronized()) {
      frame.lock = argument(Kind.REFERENCE, method.layout.lock());
    }
    return frame;
  }

  private Node argument(Kind kind, int offset) {
    Node node = builder.add(Operation.ARGUMENT, kind);
    node.bits = offset;
    return node;
  }
}
