package dev.inlay.jit;

import dev.inlay.interpreter.InterpretedMethod;
import dev.inlay.jit.analysis.Optimizer;
import dev.inlay.jit.code.CodeDescription;
import dev.inlay.jit.emit.ClassEmitter;
import dev.inlay.jit.emit.Listing;
import dev.inlay.jit.ir.Bailout;
import dev.inlay.jit.ir.Graph;
import dev.inlay.jit.parse.Parser;
import dev.inlay.runtime.code.MethodPattern;
import dev.inlay.runtime.thread.VmThread;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** Takes one method through the phases: parsing, the analyses, the templates. */
final class Compiler {
  private static final Parser.Effort FULL = new Parser.Effort(1100, 2000, false);
  private static final Parser.Effort LESS = new Parser.Effort(450, 2000, true);
  private static final Parser.Effort LEAST = new Parser.Effort(0, 0, true);

  /** What came of a compilation. */
  @SuppressWarnings("ArrayRecordComponent")
  record Result(
      CodeDescription description, Graph graph, byte[] classFile, @Nullable Listing listing) {}

  private Compiler() {}

  /**
   * Compiles a method, and tries again with less inlining if that fails or the code is huge.
   *
   * @param thread the current thread, running; if it is a guest's, no collection happens meanwhile
   * @throws Bailout if the method cannot be compiled
   */
  static Result compile(
      VmThread thread, CodeDescription.Owner owner, InterpretedMethod method, int entry) {
    if (method.isTraced()) {
      throw new Bailout("it is traced");
    }
    if (thread.vm.options.compileCommands.excludes(method.method)) {
      throw new Bailout("a compile command excludes it");
    }
    Result huge = null;
    for (Parser.Effort effort : List.of(FULL, LESS)) {
      Result result;
      try {
        result = attempt(thread, new CodeDescription(owner, method, entry), effort);
      } catch (Bailout e) {
        continue;
      }
      if (result.description.suitsQuickCompiler()) {
        drop(huge);
        return result;
      } else if (huge == null) {
        huge = result;
      } else {
        // If the method is huge either way, it may as well have all of its inlining.
        drop(result);
      }
    }
    return huge != null ? huge : attempt(thread, new CodeDescription(owner, method, entry), LEAST);
  }

  private static void drop(@Nullable Result result) {
    if (result != null) {
      result.description.storage().unload();
    }
  }

  private static Result attempt(
      VmThread thread, CodeDescription description, Parser.Effort effort) {
    try {
      return runPhases(thread, description, effort);
    } catch (Bailout e) {
      description.storage().unload();
      throw e;
    }
  }

  private static Result runPhases(
      VmThread thread, CodeDescription description, Parser.Effort effort) {
    Graph graph;
    thread.loadingForbidden = true;
    try {
      graph = Parser.parse(thread, description, effort);
    } finally {
      thread.loadingForbidden = false;
    }
    // The later phases do not read the heap, so the compiler's own thread lets collections run.
    if (thread.isCompiler) {
      thread.block();
    }
    try {
      Optimizer.run(graph);
      MethodPattern wanted = thread.vm.options.jitDump;
      boolean listed =
          thread.vm.options.keepListings
              || (wanted != null && wanted.matches(description.toString()));
      Listing listing = listed ? new Listing(description.method.method) : null;
      return new Result(
          description, graph, ClassEmitter.emit(graph, description, thread, listing), listing);
    } finally {
      if (thread.isCompiler) {
        thread.unblock();
      }
    }
  }
}
