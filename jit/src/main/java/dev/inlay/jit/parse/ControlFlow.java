package dev.inlay.jit.parse;

import dev.inlay.interpreter.InterpretedMethod;
import dev.inlay.interpreter.Profile;
import dev.inlay.interpreter.bytecode.Bytecode;
import dev.inlay.jit.ir.Bailout;
import dev.inlay.runtime.classfile.Opcodes;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.BitSet;
import java.util.Collection;
import java.util.Collections;
import java.util.Comparator;
import java.util.Deque;
import java.util.HashMap;
import java.util.HashSet;
import java.util.Iterator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;

/**
 * The blocks of a method's bytecode that compiled code covers: those that normal control flow
 * reaches by branches that the profile has seen. Handlers are left to the interpreter.
 *
 * <p>Entering at an inner loop would give the outer ones a second way in. So the rest of the
 * current pass of each outer loop is a copy of its own: a block is told apart by the outermost
 * header that has been jumped back to so far. Coroutines and obfuscators also jump into loops; the
 * rest of that pass is copied too.
 */
final class ControlFlow {
  /** A branch that has run less often than this says too little to prune by. */
  private static final int MATURE = 8;

  /** How many times larger a method may grow by giving each loop one entry. */
  private static final int MAXIMUM_GROWTH = 8;

  private static final int FLUKE_COUNT = 20;
  private static final int FLUKE_RARITY = 400;

  /** A basic block of bytecode. */
  static final class Vertex {
    final int start;
    final int outermost;

    /** By the index of their first instruction. */
    final Map<Integer, Vertex> successors = new LinkedHashMap<>();

    final List<Vertex> predecessors = new ArrayList<>();

    /** The locals that the loop changes, if this is a loop header. */
    @Nullable BitSet assigned;

    /** The loop's blocks in order, if this is a loop header. */
    List<Vertex> body = List.of();

    int order = -1;

    Vertex(int start, int outermost) {
      this.start = start;
      this.outermost = outermost;
    }
  }

  /** In reverse postorder. */
  final List<Vertex> vertices = new ArrayList<>();

  private final Bytecode code;
  private final Profile profile;
  private final boolean prune;
  private final Map<Long, Vertex> known = new HashMap<>();

  ControlFlow(InterpretedMethod method, int entry, boolean prune) {
    this.code = method.code;
    this.profile = method.profile;
    this.prune = prune;
    Vertex first = new Vertex(entry, entry);
    known.put(key(entry, entry), first);
    discover(first);
    order(first);
    while (!findLoops()) {
      if (vertices.size() > MAXIMUM_GROWTH * known.size()) {
        throw new Bailout("its loops have too many entries");
      }
      order(first);
    }
  }

  /**
   * Whether something happened so few times, and so rarely, that it is likely over: lazy set-up,
   * say. If it is not, the exits that it causes raise its count before the method is compiled
   * again.
   */
  static boolean isFluke(long count, long total) {
    return count <= FLUKE_COUNT && count * FLUKE_RARITY < total;
  }

  private static long key(int start, int outermost) {
    return (long) outermost << 32 | start;
  }

  private void discover(Vertex first) {
    Deque<Vertex> work = new ArrayDeque<>(List.of(first));
    while (!work.isEmpty()) {
      Vertex from = work.pop();
      for (int start : targets(from)) {
        int outermost = Math.min(from.outermost, start);
        Vertex to = known.get(key(start, outermost));
        if (to == null) {
          to = new Vertex(start, outermost);
          known.put(key(start, outermost), to);
          work.push(to);
        }
        from.successors.put(start, to);
      }
    }
  }

  private void order(Vertex first) {
    for (Vertex vertex : vertices) {
      vertex.predecessors.clear();
      vertex.assigned = null;
      vertex.body = List.of();
    }
    vertices.clear();
    Deque<Vertex> path = new ArrayDeque<>(List.of(first));
    Deque<Iterator<Vertex>> remaining =
        new ArrayDeque<>(List.of(first.successors.values().iterator()));
    while (!path.isEmpty()) {
      if (!remaining.element().hasNext()) {
        vertices.add(path.pop());
        remaining.pop();
        continue;
      }
      Vertex to = remaining.element().next();
      to.predecessors.add(path.element());
      if (to.predecessors.size() == 1 && to != first) {
        path.push(to);
        remaining.push(to.successors.values().iterator());
      }
    }
    Collections.reverse(vertices);
    for (int i = 0; i < vertices.size(); i++) {
      vertices.get(i).order = i;
    }
  }

  /** The last is parsed first, so that a loop's body gets the inlining budget before its exit. */
  private List<Integer> targets(Vertex vertex) {
    int last = code.blockEnd(vertex.start) - 1;
    int[] jumps = code.targets(last);
    long[] counts = new long[jumps.length + 1];
    if (code.opcode(last) == Opcodes.LOOKUPSWITCH) {
      counts = profile.cases(last);
    } else if (jumps.length > 0 && code.fallsThrough(last)) {
      counts = new long[] {profile.taken(last), profile.notTaken(last)};
    }
    long total = Arrays.stream(counts).sum();
    boolean mature = prune && total >= MATURE;
    Map<Integer, Long> weights = new LinkedHashMap<>();
    for (int i = 0; i < jumps.length + (code.fallsThrough(last) ? 1 : 0); i++) {
      if (!mature || (counts[i] > 0 && !(profile.backEdges() == 0 && isFluke(counts[i], total)))) {
        weights.merge(i < jumps.length ? jumps[i] : last + 1, counts[i], Long::sum);
      }
    }
    List<Integer> targets = new ArrayList<>(weights.keySet());
    targets.sort(Comparator.comparing(target -> weights.getOrDefault(target, 0L)));
    return targets;
  }

  /** Returns false if it had to copy blocks, after which they need ordering again. */
  private boolean findLoops() {
    for (Vertex header : vertices) {
      List<Vertex> latches = new ArrayList<>(header.predecessors);
      latches.removeIf(predecessor -> predecessor.order < header.order);
      if (latches.isEmpty()) {
        continue;
      }
      Set<Vertex> body = closure(header, latches, vertex -> vertex.predecessors);
      if (header.order > 0 && body.contains(vertices.get(0))) {
        body.retainAll(
            closure(header, following(header, header), vertex -> following(vertex, header)));
        copyForSideEntries(header, body);
        return false;
      }
      header.assigned = assignedIn(body);
      header.body = body.stream().sorted(Comparator.comparingInt(vertex -> vertex.order)).toList();
    }
    return true;
  }

  /** The successors of a block, apart from those that lead round a loop outside this header's. */
  private static List<Vertex> following(Vertex vertex, Vertex header) {
    return vertex.successors.values().stream().filter(next -> next.order > header.order).toList();
  }

  /** The header, and all that steps lead to from some blocks without passing it. */
  private static Set<Vertex> closure(
      Vertex header, Collection<Vertex> from, Function<Vertex, List<Vertex>> steps) {
    Set<Vertex> found = new HashSet<>(Set.of(header));
    Deque<Vertex> work = new ArrayDeque<>(from);
    while (!work.isEmpty()) {
      Vertex vertex = work.pop();
      if (found.add(vertex)) {
        work.addAll(steps.apply(vertex));
      }
    }
    return found;
  }

  /** Sends the jumps into the middle of a loop to a copy of it, which ends at the header. */
  private void copyForSideEntries(Vertex header, Set<Vertex> body) {
    Map<Vertex, Vertex> copies = new HashMap<>();
    for (Vertex vertex : body) {
      if (vertex != header) {
        Vertex copy = new Vertex(vertex.start, vertex.outermost);
        copy.successors.putAll(vertex.successors);
        copies.put(vertex, copy);
      }
    }
    List<Vertex> outside = new ArrayList<>(vertices);
    outside.removeAll(body);
    outside.addAll(copies.values());
    for (Vertex vertex : outside) {
      vertex.successors.replaceAll((start, next) -> copies.getOrDefault(next, next));
    }
  }

  private BitSet assignedIn(Set<Vertex> body) {
    BitSet assigned = new BitSet();
    for (Vertex vertex : body) {
      for (int i = code.blockEnd(vertex.start) - 1; i >= vertex.start; i--) {
        int opcode = code.opcode(i);
        if (opcode == Opcodes.IINC || (opcode >= Opcodes.ISTORE && opcode <= Opcodes.ASTORE)) {
          assigned.set(code.lowOperand(i));
        }
      }
    }
    return assigned;
  }
}
