package dev.inlay.launcher;

import dev.inlay.jit.Jit;
import dev.inlay.runtime.Vm;
import dev.inlay.runtime.VmOptions;
import dev.inlay.runtime.code.ExecutionEngine;
import java.util.function.Function;

/** Makes virtual machines, with the tiers that their options ask for. */
public final class Machines {
  private Machines() {}

  public static Vm create(VmOptions options) {
    return new Vm(options, new EngineFactory());
  }

  /** Not a lambda, since the first one costs a cold host tens of milliseconds. */
  private static final class EngineFactory implements Function<Vm, ExecutionEngine> {
    @Override
    public ExecutionEngine apply(Vm vm) {
      return Jit.engine(vm);
    }
  }
}
