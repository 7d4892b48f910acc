package dev.inlay.jit.emit;

import dev.inlay.runtime.classfile.Disassembler;
import dev.inlay.runtime.classfile.Opcodes;
import dev.inlay.runtime.classfile.Operands;
import dev.inlay.runtime.code.Location;
import dev.inlay.runtime.events.ListingRow;
import dev.inlay.runtime.methodarea.VmMethod;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.BitSet;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/**
 * Fills in the guest's side of a listing, which is in the order of the host code. An instruction
 * that made no operation, such as a load, is shown with the others of its basic block.
 */
final class GuestColumn {
  private final VmMethod root;
  private final List<ListingRow> rows = new ArrayList<>();

  /** The instructions that have code, themselves or in a method that is inlined there. */
  private final Set<Location> compiled = new HashSet<>();

  private final Set<Location> shown = new HashSet<>();
  private final Map<VmMethod, BitSet> blockStarts = new HashMap<>();
  private @Nullable Location current;

  GuestColumn(VmMethod root, List<@Nullable Location> templates) {
    this.root = root;
    for (Location template : templates) {
      for (Location at = template; at != null; at = at.caller()) {
        compiled.add(at);
      }
    }
  }

  void add(@Nullable Location at, String operation, String host) {
    if (at != null && at.equals(current)) {
      rows.add(new ListingRow(depth(at), "", operation, host));
      return;
    }
    leave(at);
    if (at != null) {
      enter(at);
      shown.add(at);
    }
    rows.add(new ListingRow(depth(at), at == null ? "" : text(at), operation, host));
    current = at;
  }

  /** Ends with the blocks that are not in the code at all. */
  List<ListingRow> finish() {
    String heading = "folded away, or not reached";
    for (int bci = 0; bci < bytecode(root).length; bci += Opcodes.length(bytecode(root), bci)) {
      Location at = new Location(root, bci, null);
      if (!shown.contains(at)) {
        rows.add(new ListingRow(0, text(at), heading, ""));
        heading = "";
      }
    }
    return rows;
  }

  /** Shows the calls that lead to an instruction, and what comes just before it in its block. */
  private void enter(Location at) {
    Location caller = at.caller();
    if (caller != null && !isWithin(current, caller)) {
      enter(caller);
      shown.add(caller);
      rows.add(
          new ListingRow(depth(caller), text(caller), "inlined " + shortName(at.method()), ""));
    }
    List<Location> before = new ArrayList<>();
    for (int bci = starts(at.method()).previousSetBit(at.bci());
        bci < at.bci();
        bci += Opcodes.length(bytecode(at.method()), bci)) {
      before.add(new Location(at.method(), bci, caller));
      if (compiled.contains(before.get(before.size() - 1))) {
        before.clear();
      }
    }
    before.forEach(this::showOnce);
  }

  /** Shows the ends of the blocks that the code leaves, where they have no more operations. */
  private void leave(@Nullable Location next) {
    for (Location at = current; at != null && !isWithin(next, at); at = at.caller()) {
      byte[] code = bytecode(at.method());
      int end = starts(at.method()).nextSetBit(at.bci() + 1);
      List<Location> rest = new ArrayList<>();
      for (int bci = at.bci() + Opcodes.length(code, at.bci());
          bci < end;
          bci += Opcodes.length(code, bci)) {
        rest.add(new Location(at.method(), bci, at.caller()));
      }
      if (rest.stream().anyMatch(compiled::contains)) {
        return;
      }
      rest.forEach(this::showOnce);
    }
  }

  private void showOnce(Location at) {
    if (shown.add(at)) {
      rows.add(new ListingRow(depth(at), text(at), "", ""));
    }
  }

  private BitSet starts(VmMethod method) {
    return blockStarts.computeIfAbsent(method, GuestColumn::findBlocks);
  }

  private static BitSet findBlocks(VmMethod method) {
    byte[] code = bytecode(method);
    BitSet starts = new BitSet();
    starts.set(0);
    starts.set(code.length);
    for (int bci = 0; bci < code.length; bci += Opcodes.length(code, bci)) {
      int[] targets = Operands.branchTargets(code, bci);
      Arrays.stream(targets).forEach(starts::set);
      if (targets.length > 0 || !Operands.fallsThrough(Operands.generalOpcode(code, bci))) {
        starts.set(bci + Opcodes.length(code, bci));
      }
    }
    return starts;
  }

  /** Whether a location is in a method that is inlined, at whatever depth, at a call. */
  private static boolean isWithin(@Nullable Location at, Location call) {
    return at != null && (call.equals(at.caller()) || isWithin(at.caller(), call));
  }

  private static int depth(@Nullable Location at) {
    return at == null || at.caller() == null ? 0 : 1 + depth(at.caller());
  }

  private static String shortName(VmMethod method) {
    return method.holder.name.substring(method.holder.name.lastIndexOf('/') + 1)
        + "."
        + method.name;
  }

  private static String text(Location at) {
    return Disassembler.instruction(
        at.method().holder.file().constantPool(), bytecode(at.method()), at.bci());
  }

  private static byte[] bytecode(VmMethod method) {
    return Objects.requireNonNull(method.code()).bytecode();
  }
}
