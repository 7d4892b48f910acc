package dev.inlay.jit.parse;

import dev.inlay.interpreter.InterpretedMethod;
import dev.inlay.interpreter.bytecode.Bytecode;
import dev.inlay.interpreter.bytecode.LocalLiveness;
import dev.inlay.jit.code.CompiledCode;
import java.util.Map;
import java.util.Optional;
import java.util.concurrent.ConcurrentHashMap;
import org.jspecify.annotations.Nullable;

/** What earlier compilations of one method have taught. It hangs on the interpreted method. */
public final class History {
  /** After this many versions a method's code stops relying on its profile being complete. */
  private static final int PATIENCE = 8;

  /** How many times the method's code has been outdated. */
  public volatile int recompilations;

  /** How many versions were outdated by a guess that no profile records. */
  public volatile int failedSpeculations;

  /** Whether compiled code has left for a handler in an inlined copy of this method. */
  public volatile boolean handlesExceptions;

  /** The count of invocations that the method must reach, since its code has turned out huge. */
  public volatile long awaitedInvocations;

  /** How many periods its loops have counted since it became hot. */
  public volatile int hotPeriods;

  /** The size of the graph that the method last compiled to, or 0. */
  public volatile int compiledSize;

  /** What is compiled, by entry; empty while it is queued, or if it cannot be compiled. */
  public final Map<Integer, Optional<CompiledCode>> code = new ConcurrentHashMap<>();

  /** See {@link Intrinsics#asksCompiler}. */
  final boolean asksCompiler;

  private final Bytecode bytecode;
  private volatile @Nullable LocalLiveness liveness;

  private History(InterpretedMethod method) {
    this.bytecode = method.code;
    this.asksCompiler = Intrinsics.asksCompiler(method);
  }

  public static History of(InterpretedMethod method) {
    if (method.compilerState instanceof History history) {
      return history;
    }
    synchronized (method) {
      History history = method.compilerState instanceof History known ? known : new History(method);
      method.compilerState = history;
      return history;
    }
  }

  /** One failure is forgiven, since the next version is less bold. */
  boolean speculates() {
    return failedSpeculations < 2;
  }

  boolean trustsProfile() {
    return recompilations < PATIENCE;
  }

  LocalLiveness liveness() {
    LocalLiveness known = liveness;
    if (known == null) {
      known = LocalLiveness.ofAll(bytecode);
      liveness = known;
    }
    return known;
  }
}
