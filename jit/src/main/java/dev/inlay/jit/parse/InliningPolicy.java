package dev.inlay.jit.parse;

import dev.inlay.interpreter.InterpretedMethod;
import dev.inlay.jit.ir.Node;
import dev.inlay.jit.ir.Operation;
import dev.inlay.runtime.code.CompileCommands;
import dev.inlay.runtime.methodarea.VmMethod;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** Decides which callees become part of their caller. Sizes are in instructions. */
final class InliningPolicy {
  /** No bigger than the call that it replaces. */
  private static final int TRIVIAL = 8;

  private static final int SMALL = 24;
  private static final int LARGE = 200;

  /** A recursive method of this size is little more than its calls, so it is unrolled twice. */
  private static final int SMALL_RECURSION = 48;

  private static final int MAXIMUM_DEPTH = 12;
  private static final int MAXIMUM_FORCED_DEPTH = 60;

  /** A callee that compiled to more nodes than this by itself gains little from a copy. */
  private static final int LARGE_GRAPH = 200;

  /** Calls for each run of the compiled method, below which a call is cold, or is lukewarm. */
  private static final double COLD = 0.005;

  private static final double HOT = 0.1;

  /** Beside this many passes of its loops, the cost of calling a method is nothing. */
  private static final int LONG_LOOP = 50;

  private final Builder builder;
  private final MethodParser caller;

  InliningPolicy(Builder builder, MethodParser caller) {
    this.builder = builder;
    this.caller = caller;
  }

  /** The callee's decoded form, if it should be inlined at this instruction. */
  @Nullable InterpretedMethod bodyToInline(
      VmMethod callee, List<Node> arguments, double frequency) {
    CompileCommands commands = builder.thread.vm.options.compileCommands;
    if (!(callee.engineState instanceof InterpretedMethod body)
        || body.isTraced()
        || commands.has(CompileCommands.Command.DONTINLINE, callee)
        || commands.excludes(callee)
        || !(builder.thread.vm.options.inlines || isForced(callee))
        || callee.hasJdkAnnotation("Ljdk/internal/vm/annotation/DontInline;")) {
      return null;
    }
    // With no memory for that object, the deoptimiser would drop this frame and what it must undo.
    if ((callee.isSynchronized() || !body.code.handlers().isEmpty())
        && caller.awaitsConstructor()) {
      return null;
    }
    int depth = 0;
    int forcedDepth = 0;
    int recursion = 0;
    for (MethodParser scope = caller; scope != null; scope = scope.caller) {
      depth += isForced(scope.method.method) ? 0 : 1;
      forcedDepth++;
      recursion += scope.method == body ? 1 : 0;
    }
    int nodes = builder.size();
    int size = body.code.size();
    // A chain of method handles folds to little, and is many times slower if it is cut short.
    int most = isHandlePlumbing(callee) ? builder.effort.handleBudget() : 2 * builder.nodeBudget;
    if (forcedDepth > MAXIMUM_FORCED_DEPTH || nodes > most) {
      return null;
    }
    boolean wanted = size <= TRIVIAL || commands.has(CompileCommands.Command.INLINE, callee);
    boolean startsChain =
        isHandlePlumbing(callee) && isForced(callee) && !isForced(caller.method.method);
    if (startsChain
        && nodes > builder.nodeBudget
        && frequency < (builder.effort.isRetry() ? HOT : COLD)) {
      return null;
    }
    if (isForced(callee) || (wanted && recursion == 0)) {
      return body;
    }
    History history = History.of(body);
    // A handler runs in the interpreter, and would take all its callers there with it.
    if (depth > MAXIMUM_DEPTH
        || recursion > (size <= SMALL_RECURSION ? 2 : 1)
        || nodes > builder.nodeBudget
        || history.handlesExceptions) {
      return null;
    }

    // A new object can be removed only if everything that sees it is inlined.
    boolean onNewObject = !callee.isStatic() && arguments.get(0).is(Operation.NEW) && frequency > 0;
    boolean seesNewObject = arguments.stream().anyMatch(argument -> argument.is(Operation.NEW));
    if (!seesNewObject && body.profile.backEdges() > LONG_LOOP * body.profile.invocations()) {
      return null;
    }
    boolean hot = frequency >= HOT || (onNewObject && rootHasLoops());
    int limit = hot ? LARGE : frequency >= COLD ? SMALL : 0;
    boolean buildsThrowable =
        callee.isConstructor()
            && callee.holder.isSubtypeOf(builder.thread.vm.wellKnown().throwable);
    // A small method that is handed a new object, such as a lambda, is large only for other
    // callers.
    boolean gainsLittle = history.compiledSize > LARGE_GRAPH && !(seesNewObject && size <= SMALL);
    return size <= limit && !gainsLittle && !buildsThrowable ? body : null;
  }

  private boolean rootHasLoops() {
    MethodParser root = caller;
    while (root.caller != null) {
      root = root.caller;
    }
    return root.method.profile.backEdges() > LONG_LOOP * root.method.profile.invocations();
  }

  private static boolean isHandlePlumbing(VmMethod method) {
    return method.holder.packageName.equals("java/lang/invoke")
        && (isForced(method)
            || (method.engineState instanceof InterpretedMethod body
                && body.code.size() <= TRIVIAL));
  }

  static boolean isForced(VmMethod method) {
    return method.hasJdkAnnotation("Ljdk/internal/vm/annotation/ForceInline;")
        || (method.holder.isHidden() && method.holder.packageName.equals("java/lang/invoke"));
  }
}
