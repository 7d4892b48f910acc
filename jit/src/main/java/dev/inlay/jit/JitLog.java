package dev.inlay.jit;

import dev.inlay.interpreter.InterpretedMethod;
import dev.inlay.jit.code.CodeDescription;
import dev.inlay.jit.code.Exit;
import dev.inlay.jit.ir.Bailout;
import dev.inlay.runtime.VmOptions;
import dev.inlay.runtime.code.Location;
import java.util.Locale;
import org.jspecify.annotations.Nullable;

/** Writes the lines of {@code -Xlog:jit}. */
final class JitLog {
  private final VmOptions options;
  private final long start = System.nanoTime();

  JitLog(VmOptions options) {
    this.options = options;
  }

  void compiled(Compiler.Result result, long nanos) {
    if (options.logJit) {
      CodeDescription code = result.description();
      print("compiled %s: %d host bytes in %.1f ms", code, code.hostCodeSize, nanos / 1e6);
    }
    if (result.listing() != null) {
      options.log.println(result.description() + "\n" + result.listing());
    }
  }

  void failed(InterpretedMethod method, Bailout reason) {
    if (options.logJit) {
      print("not compiled %s: %s", method.method, reason.getMessage());
    }
  }

  void deoptimized(CodeDescription code, Exit exit) {
    if (options.logJit) {
      Location at = exit.location();
      String reason = exit.reason().name().toLowerCase(Locale.ROOT);
      print("deoptimised %s: %s in %s at %d", code, reason, at.method(), at.bci());
    }
  }

  void discarded(CodeDescription code) {
    if (options.logJit) {
      print("discarded %s", code);
    }
  }

  @SuppressWarnings("AnnotateFormatMethod")
  private void print(String format, @Nullable Object... arguments) {
    String time = String.format(Locale.ROOT, "[%.3fs][jit] ", (System.nanoTime() - start) / 1e9);
    options.log.println(time + String.format(Locale.ROOT, format, arguments));
  }
}
