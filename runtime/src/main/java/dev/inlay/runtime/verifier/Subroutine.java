package dev.inlay.runtime.verifier;

import java.util.ArrayList;
import java.util.List;

/**
 * A subroutine that an instruction runs in, with the local variables that it has accessed so far
 * (JVMS 4.10.2.5). Immutable.
 */
final class Subroutine {
  /** The {@code bci} that {@code jsr} jumped to. */
  final int entry;

  /** A mask; see {@link Locals#blankMask}. */
  final Locals accessed;

  Subroutine(int entry, Locals accessed) {
    this.entry = entry;
    this.accessed = accessed;
  }

  /** The place of the subroutine at {@code entry} in a nest, from {@code start} on; or -1. */
  static int indexOf(List<Subroutine> nest, int entry, int start) {
    for (int i = start; i < nest.size(); i++) {
      if (nest.get(i).entry == entry) {
        return i;
      }
    }
    return -1;
  }

  /** The nest after an access to {@code slot}; the same list if that is no news. */
  static List<Subroutine> access(List<Subroutine> nest, int slot) {
    List<Subroutine> result = nest;
    for (int i = 0; i < nest.size(); i++) {
      Subroutine subroutine = nest.get(i);
      Locals accessed = subroutine.accessed.with(slot, VerificationType.TOP);
      if (accessed != subroutine.accessed) {
        result = result.equals(nest) ? new ArrayList<>(nest) : result;
        result.set(i, new Subroutine(subroutine.entry, accessed));
      }
    }
    return result;
  }

  /** The subroutines that both paths are in, with what either has accessed. */
  static List<Subroutine> merge(
      List<Subroutine> known, List<Subroutine> incoming, Locals.Combiner typeMerger) {
    if (known.isEmpty()) {
      return known;
    }
    List<Subroutine> result = new ArrayList<>();
    int next = 0;
    for (Subroutine mine : known) {
      int match = indexOf(incoming, mine.entry, next);
      if (match >= 0) {
        Locals accessed = mine.accessed.combine(incoming.get(match).accessed, typeMerger);
        result.add(accessed == mine.accessed ? mine : new Subroutine(mine.entry, accessed));
        next = match + 1;
      }
    }
    return result;
  }
}
