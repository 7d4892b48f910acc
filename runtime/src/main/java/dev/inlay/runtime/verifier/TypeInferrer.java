package dev.inlay.runtime.verifier;

import dev.inlay.runtime.classfile.CodeAttribute;
import dev.inlay.runtime.classfile.MethodInfo;
import dev.inlay.runtime.classfile.Opcodes;
import dev.inlay.runtime.classfile.Operands;
import java.util.ArrayList;
import java.util.BitSet;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/** Verification by type inference (JVMS 4.10.2): a data-flow analysis, with subroutines. */
final class TypeInferrer extends MethodVerifier implements Locals.Combiner {
  /**
   * Real code merges a few frames an instruction, but crafted code can take a quadratic number. A
   * merge counts once more for each subroutine that it is in.
   */
  private static final int MOST_MERGES = 50_000_000;

  /** The state before each instruction that has been reached, by {@code bci}. */
  private final @Nullable Frame[] known;

  private final BitSet changed = new BitSet();

  /** The {@code jsr} instructions that call each subroutine. */
  private final Map<Integer, List<Integer>> callers = new HashMap<>();

  /** The one {@code ret} of each subroutine, once it has been reached. */
  private final Map<Integer, Integer> exits = new HashMap<>();

  private int merges;

  TypeInferrer(ClassContext context, MethodInfo method, CodeAttribute attribute) {
    super(context, method, attribute);
    this.known = new Frame[code.length];
  }

  @Override
  void verifyCode(InstructionStarts starts) {
    StaticConstraints constraints = new StaticConstraints(context, attribute, starts);
    boolean endsInCall = false;
    for (bci = 0; bci < code.length; bci += Opcodes.length(code, bci)) {
      int opcode = Operands.generalOpcode(code, bci);
      constraints.check(bci, opcode);
      if (opcode == Opcodes.JSR || opcode == Opcodes.JSR_W) {
        int entry = Operands.branchTargets(code, bci)[0];
        callers.computeIfAbsent(entry, unused -> new ArrayList<>()).add(bci);
        endsInCall = bci + Opcodes.length(code, bci) == code.length;
      }
    }
    bci = -1;
    checkExceptionTable(starts);
    flow(entryFrame(), 0);
    // Without a last bit that stays set, BitSet would search for its new length at each clear.
    changed.set(code.length);
    while (changed.nextSetBit(0) < code.length) {
      for (bci = changed.nextSetBit(0); bci < code.length; bci = changed.nextSetBit(bci + 1)) {
        changed.clear(bci);
        visit(Objects.requireNonNull(known[bci]).copy());
      }
    }
    if (endsInCall && context.refusesFinalJsr) {
      bci = -1;
      // HotSpot 17 refuses this after verification.
      throw new VerifyException("java/lang/LinkageError", "The code ends in a jsr");
    }
  }

  private void visit(Frame frame) {
    int opcode = Operands.generalOpcode(code, bci);
    boolean calls = opcode == Opcodes.JSR || opcode == Opcodes.JSR_W;
    if (calls || opcode == Opcodes.RET) {
      // A subroutine could otherwise mix up the objects of one new on different calls.
      frame.locals = frame.locals.substitute(Substitution.FORGET_NEW);
      frame.stack = frame.stack.substitute(Substitution.FORGET_NEW);
    }
    step(frame, opcode);
    if (calls) {
      call(frame, Operands.branchTargets(code, bci)[0]);
    } else if (opcode == Opcodes.RET) {
      leave(frame, frame.locals.get(Operands.localIndex(code, bci)).bci);
    } else {
      if (Operands.fallsThrough(opcode)) {
        flow(frame, bci + Opcodes.length(code, bci));
      }
      for (int target : Operands.branchTargets(code, bci)) {
        flow(frame, target);
      }
    }
  }

  private void call(Frame frame, int entry) {
    if (Subroutine.indexOf(frame.subroutines, entry, 0) >= 0) {
      throw new VerifyException("Recursive call to jsr entry");
    }
    frame.subroutines = new ArrayList<>(frame.subroutines);
    frame.subroutines.add(new Subroutine(entry, frame.locals.blankMask()));
    flow(frame, entry);
    // What follows the call depends on the state before it, even if the subroutine's is unchanged.
    Integer exit = exits.get(entry);
    if (exit != null) {
      changed.set(exit);
    }
  }

  /** After each call, the subroutine's view of what it accessed joins the caller's of the rest. */
  private void leave(Frame frame, int entry) {
    Integer exit = exits.put(entry, bci);
    if (exit != null && exit != bci) {
      throw new VerifyException("Multiple returns to single jsr");
    }
    int depth = Subroutine.indexOf(frame.subroutines, entry, 0);
    if (depth < 0) {
      throw new VerifyException("Illegal return from subroutine");
    }
    Locals accessed = frame.subroutines.get(depth).accessed;
    Frame resumed = frame.copy();
    resumed.subroutines = List.copyOf(frame.subroutines.subList(0, depth));
    for (int call : Objects.requireNonNull(callers.get(entry))) {
      int next = call + Opcodes.length(code, call);
      if (next == code.length) {
        throw fallsOffEnd();
      }
      Frame before = known[call];
      if (before != null) {
        resumed.locals = before.locals.overlay(frame.locals, accessed);
        flow(resumed, next);
      }
    }
  }

  @Override
  void flow(Frame frame, int target) {
    if (target == code.length) {
      throw fallsOffEnd();
    }
    merges += 1 + frame.subroutines.size();
    if (merges > MOST_MERGES) {
      throw new VerifyException("Too complex to verify without stack maps");
    }
    Frame old = known[target];
    Frame merged = frame.copy();
    if (old != null) {
      merged.stack = mergeStacks(old.stack, frame.stack);
      merged.locals = old.locals.combine(frame.locals, this);
      merged.thisUninitialized |= old.thisUninitialized;
      merged.subroutines = Subroutine.merge(old.subroutines, frame.subroutines, this);
      if (merged.stack == old.stack && merged.throwsAlike(old)) {
        return;
      }
    }
    known[target] = merged;
    changed.set(target);
  }

  private OperandStack mergeStacks(OperandStack old, OperandStack incoming) {
    if (old == incoming) {
      return old;
    }
    if (old.depth != incoming.depth) {
      throw new VerifyException("Inconsistent stack height " + incoming.depth + " != " + old.depth);
    }
    List<VerificationType> upper = new ArrayList<>();
    boolean widened = false;
    OperandStack mine = old;
    for (OperandStack theirs = incoming; mine != theirs; theirs = theirs.below) {
      VerificationType type = context.subtyping.merge(mine.top, theirs.top);
      if (type == VerificationType.TOP && mine.top != theirs.top) {
        throw new VerifyException("Mismatched stack types " + theirs.top + " and " + mine.top);
      }
      widened |= type != mine.top;
      upper.add(type);
      mine = mine.below;
    }
    merges += upper.size();
    return widened ? mine.pushSlots(upper) : old;
  }

  @Override
  public VerificationType combine(int slot, VerificationType old, VerificationType incoming) {
    merges++;
    return context.subtyping.merge(old, incoming);
  }
}
