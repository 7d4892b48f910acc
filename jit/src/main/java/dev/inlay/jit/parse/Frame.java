package dev.inlay.jit.parse;

import dev.inlay.interpreter.InterpretedMethod;
import dev.inlay.jit.ir.Node;
import dev.inlay.runtime.classfile.CodeAttribute;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/** A frame (JVMS 2.6) during parsing: its locals and operand stack hold nodes. */
final class Frame {
  final @Nullable Node[] locals;

  /**
   * One entry a value. Popping clears nothing, so the stack before an instruction is still there.
   */
  final Node[] stack;

  int depth;
  @Nullable Node lock;

  Frame(InterpretedMethod method) {
    CodeAttribute code = Objects.requireNonNull(method.method.code());
    this.locals = new Node[code.maxLocals()];
    this.stack = new Node[code.maxStack() + 1];
  }

  Frame(Frame other) {
    this.locals = other.locals.clone();
    this.stack = other.stack.clone();
    this.depth = other.depth;
    this.lock = other.lock;
  }

  Node local(int index) {
    return Objects.requireNonNull(locals[index]);
  }

  void push(Node value) {
    stack[depth++] = value;
  }

  Node pop() {
    return stack[--depth];
  }

  /** Pops this many values, and returns them from the bottom up. */
  List<Node> pop(int count) {
    depth -= count;
    return new ArrayList<>(Arrays.asList(stack).subList(depth, depth + count));
  }

  void replace(Node old, Node value) {
    for (int i = 0; i < locals.length; i++) {
      locals[i] = locals[i] == old ? value : locals[i];
    }
    for (int i = 0; i < stack.length; i++) {
      stack[i] = stack[i] == old ? value : stack[i];
    }
  }

  List<Node> popWords(int words) {
    int count = 0;
    for (int left = words; left > 0; count++) {
      left -= stack[depth - 1 - count].kind.isWide() ? 2 : 1;
    }
    return pop(count);
  }

  void duplicate(int words, int skipped) {
    List<Node> copied = popWords(words);
    List<Node> under = popWords(skipped);
    copied.forEach(this::push);
    under.forEach(this::push);
    copied.forEach(this::push);
  }
}
