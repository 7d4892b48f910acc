package dev.inlay.jit;

import dev.inlay.runtime.code.Location;
import dev.inlay.runtime.events.CodeName;
import dev.inlay.runtime.events.Compilation;
import dev.inlay.runtime.events.Deoptimization;
import dev.inlay.runtime.events.VmListener;
import dev.inlay.runtime.methodarea.VmMethod;
import java.io.PrintStream;
import java.util.Locale;

/** Writes the lines of {@code -Xlog:jit}. */
final class JitLog implements VmListener {
  private final PrintStream out;
  private final long start = System.nanoTime();

  JitLog(PrintStream out) {
    this.out = out;
  }

  @Override
  public void compiled(Compilation event) {
    print(
        "compiled %s: %d host bytes in %.1f ms",
        event.code(), event.hostBytes(), event.nanos() / 1e6);
  }

  @Override
  public void notCompiled(VmMethod method, String reason) {
    print("not compiled %s: %s", method, reason);
  }

  @Override
  public void deoptimized(Deoptimization event) {
    Location at = event.location();
    print("deoptimised %s: %s in %s at %d", event.code(), event.reason(), at.method(), at.bci());
  }

  @Override
  public void discarded(CodeName code) {
    print("discarded %s", code);
  }

  @SuppressWarnings("AnnotateFormatMethod")
  private void print(String format, Object... arguments) {
    String time = String.format(Locale.ROOT, "[%.3fs][jit] ", (System.nanoTime() - start) / 1e9);
    out.println(time + String.format(Locale.ROOT, format, arguments));
  }
}
