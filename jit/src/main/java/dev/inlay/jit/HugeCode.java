package dev.inlay.jit;

import dev.inlay.interpreter.InterpretedMethod;
import dev.inlay.jit.code.CodeDescription;
import dev.inlay.jit.parse.History;

/**
 * Decides when huge code pays. Code that the host's quick compiler refuses starts very slowly, and
 * costs its optimiser much time and memory. So the interpreter must first have spent about as much
 * on the method.
 */
final class HugeCode {
  /** For so many bytes of huge code, the threshold's worth of operations must have run. */
  private static final int BYTES_PER_OPERATION = 5;

  private HugeCode() {}

  /** Whether a method's code has turned out huge, and the method has yet to run enough for it. */
  static boolean isPremature(InterpretedMethod method, int entry) {
    return entry == CodeDescription.METHOD_ENTRY
        && method.profile.invocations() < History.of(method).awaitedInvocations;
  }

  /** Notes what fresh code would cost, and says whether to install it now. */
  static boolean pays(Compiler.Result result, long threshold) {
    CodeDescription code = result.description();
    if (code.isOsr()) {
      return true;
    }
    double cost = (double) threshold * code.hostCodeSize / BYTES_PER_OPERATION;
    History.of(code.method).awaitedInvocations =
        code.suitsQuickCompiler() ? 0 : (long) (cost / result.graph().operationsPerRun());
    return !isPremature(code.method, code.entry);
  }
}
