package dev.inlay.runtime.verifier;

import java.util.Arrays;
import java.util.List;

/**
 * The types of the local variables, as an immutable tree that branches 16 ways. A store copies one
 * path and comparisons skip what two trees share, so the cost of a frame follows what changed in
 * it, not {@code max_locals}. Most methods need a single leaf.
 */
final class Locals {
  /** Chooses a slot's type where two trees differ. */
  interface Combiner {
    VerificationType combine(int slot, VerificationType mine, VerificationType theirs);
  }

  private static final int BITS = 4;
  private static final int WIDTH = 1 << BITS;
  private static final int LEVELS = 4;
  private static final Locals[] NO_CHILDREN = {};
  private static final VerificationType[] NO_TYPES = {};
  private static final List<Locals> ALL_TOP = uniform(VerificationType.TOP);
  private static final List<Locals> ALL_INT = uniform(VerificationType.INT);

  /** The height above the leaves, which alone hold types. */
  private final int level;

  private final Locals[] children;
  private final VerificationType[] types;
  private final boolean holdsUninitialized;

  private Locals(VerificationType[] types) {
    boolean found = false;
    for (VerificationType type : types) {
      found |= type.isUninitialized();
    }
    this.level = 0;
    this.children = NO_CHILDREN;
    this.types = types;
    this.holdsUninitialized = found;
  }

  private Locals(Locals[] children) {
    boolean found = false;
    for (Locals child : children) {
      found |= child.holdsUninitialized;
    }
    this.level = children[0].level + 1;
    this.children = children;
    this.types = NO_TYPES;
    this.holdsUninitialized = found;
  }

  private static List<Locals> uniform(VerificationType type) {
    VerificationType[] leaf = new VerificationType[WIDTH];
    Arrays.fill(leaf, type);
    Locals[] trees = new Locals[LEVELS];
    trees[0] = new Locals(leaf);
    for (int level = 1; level < LEVELS; level++) {
      Locals[] children = new Locals[WIDTH];
      Arrays.fill(children, trees[level - 1]);
      trees[level] = new Locals(children);
    }
    return List.of(trees);
  }

  /** Room for {@code count} variables, all of type top. */
  static Locals unset(int count) {
    int level = 0;
    while (count > WIDTH << (BITS * level)) {
      level++;
    }
    return ALL_TOP.get(level);
  }

  /** A mask of the same size in which no slot is marked. To mark a slot, set it to top. */
  Locals blankMask() {
    return ALL_INT.get(level);
  }

  VerificationType get(int slot) {
    return level == 0 ? types[slot & (WIDTH - 1)] : children[branch(slot)].get(slot);
  }

  Locals with(int slot, VerificationType type) {
    int branch = branch(slot);
    if (level > 0) {
      return withChild(branch, children[branch].with(slot, type));
    }
    if (types[branch] == type) {
      return this;
    }
    VerificationType[] copy = types.clone();
    copy[branch] = type;
    return new Locals(copy);
  }

  private int branch(int slot) {
    return (slot >> (BITS * level)) & (WIDTH - 1);
  }

  private Locals withChild(int branch, Locals child) {
    if (children[branch] == child) {
      return this;
    }
    Locals[] copy = children.clone();
    copy[branch] = child;
    return new Locals(copy);
  }

  /** Combines, in order, the slots that differ and are not top here; this, if none changes. */
  Locals combine(Locals other, Combiner combiner) {
    return combine(other, combiner, 0);
  }

  private Locals combine(Locals other, Combiner combiner, int firstSlot) {
    if (this == other || this == ALL_TOP.get(level)) {
      return this;
    }
    Locals result = this;
    for (int i = 0; i < WIDTH; i++) {
      int slot = firstSlot + (i << (BITS * level));
      if (level > 0) {
        result = result.withChild(i, children[i].combine(other.children[i], combiner, slot));
      } else if (types[i] != other.types[i] && types[i] != VerificationType.TOP) {
        result = result.with(i, combiner.combine(slot, types[i], other.types[i]));
      }
    }
    return result;
  }

  /** These types, but those of {@code marked} in the slots that {@code mask} marks. */
  Locals overlay(Locals marked, Locals mask) {
    if (this == marked || mask == blankMask()) {
      return this;
    }
    Locals result = this;
    for (int i = 0; i < WIDTH; i++) {
      if (level > 0) {
        result = result.withChild(i, children[i].overlay(marked.children[i], mask.children[i]));
      } else if (mask.types[i] == VerificationType.TOP) {
        result = result.with(i, marked.types[i]);
      }
    }
    return result;
  }

  /** These types with the uninitialized ones replaced; this, if none changes. */
  Locals substitute(Substitution substitution) {
    Locals result = this;
    for (int i = 0; holdsUninitialized && i < WIDTH; i++) {
      result =
          level > 0
              ? result.withChild(i, children[i].substitute(substitution))
              : result.with(i, substitution.apply(types[i]));
    }
    return result;
  }
}
