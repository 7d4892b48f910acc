package dev.inlay.benchmarks.workloads.numeric;

import dev.inlay.benchmarks.guest.Workload;

/** Interprets a small bytecode with a switch in a loop. */
public final class StackMachine implements Workload {
  private static final int PUSH = 0;
  private static final int LOAD = 1;
  private static final int STORE = 2;
  private static final int ADD = 3;
  private static final int MULTIPLY = 4;
  private static final int XOR = 5;
  private static final int JUMP_IF_POSITIVE = 6;
  private static final int RETURN = 7;

  /** Repeats {@code hash = hash * 31 ^ n; n += -1} while n is positive. */
  private final int[] code = {
    PUSH,
    20_000,
    STORE,
    0,
    LOAD,
    1,
    PUSH,
    31,
    MULTIPLY,
    LOAD,
    0,
    XOR,
    STORE,
    1,
    LOAD,
    0,
    PUSH,
    -1,
    ADD,
    STORE,
    0,
    LOAD,
    0,
    JUMP_IF_POSITIVE,
    4,
    LOAD,
    1,
    RETURN
  };

  @Override
  public long run() {
    long[] stack = new long[8];
    long[] variables = new long[2];
    int top = -1;
    int pc = 0;
    while (true) {
      switch (code[pc++]) {
        case PUSH -> stack[++top] = code[pc++];
        case LOAD -> stack[++top] = variables[code[pc++]];
        case STORE -> variables[code[pc++]] = stack[top--];
        case ADD -> stack[--top] += stack[top + 1];
        case MULTIPLY -> stack[--top] *= stack[top + 1];
        case XOR -> stack[--top] ^= stack[top + 1];
        case JUMP_IF_POSITIVE -> pc = stack[top--] > 0 ? code[pc] : pc + 1;
        default -> {
          return stack[top];
        }
      }
    }
  }
}
