package dev.inlay.launcher.tools;

import dev.inlay.runtime.Vm;
import dev.inlay.runtime.events.CodeName;
import dev.inlay.runtime.events.Compilation;
import dev.inlay.runtime.events.Deoptimization;
import dev.inlay.runtime.events.VmListener;
import dev.inlay.runtime.methodarea.VmMethod;
import java.util.LinkedHashMap;
import java.util.Map;
import java.util.TreeMap;
import org.jspecify.annotations.Nullable;

/** Gathers what the compiler has done to each method. */
final class CompilerHistory implements VmListener {
  /** Read and written under the history's lock. */
  static final class Entry {
    /** The newest version of each piece of the method's code. */
    final Map<CodeName, Compilation> code = new LinkedHashMap<>();

    final Map<String, Long> deoptimizations = new TreeMap<>();
    int compilations;
    long nanos;
    long hostBytes;
    @Nullable String refusal;

    long deoptimizationCount() {
      return deoptimizations.values().stream().mapToLong(Long::longValue).sum();
    }
  }

  final Map<VmMethod, Entry> methods = new LinkedHashMap<>();

  CompilerHistory(Vm vm) {
    vm.listeners.add(this);
  }

  Entry of(VmMethod method) {
    return methods.computeIfAbsent(method, unused -> new Entry());
  }

  @Override
  public synchronized void compiled(Compilation compilation) {
    Entry entry = of(compilation.code().method());
    entry.code.put(compilation.code(), compilation);
    entry.compilations++;
    entry.nanos += compilation.nanos();
    entry.hostBytes += compilation.hostBytes();
  }

  @Override
  public synchronized void notCompiled(VmMethod method, String reason) {
    of(method).refusal = reason;
  }

  @Override
  public synchronized void deoptimized(Deoptimization deoptimization) {
    of(deoptimization.code().method())
        .deoptimizations
        .merge(deoptimization.reason(), 1L, Long::sum);
  }
}
