package dev.inlay.jit.ir;

import dev.inlay.runtime.heap.ObjectLayout;
import dev.inlay.runtime.methodarea.ClassRecord;
import dev.inlay.runtime.methodarea.Kind;
import dev.inlay.runtime.methodarea.VmField;
import dev.inlay.runtime.natives.misc.ScopedMemoryAccessNatives;
import org.jspecify.annotations.Nullable;

/**
 * The memory that a load or store touches, relative to its base.
 *
 * @param kind the type in memory
 * @param offset the distance from the base, to the first element for an array
 * @param field the field, if it is one
 * @param isImmutable whether the memory never changes once the base can be seen
 */
public record Access(Kind kind, int offset, @Nullable VmField field, boolean isImmutable) {
  public static final Access CLASS_ID = immutable(Kind.INT, ObjectLayout.CLASS_OFFSET);
  public static final Access LENGTH = immutable(Kind.INT, ObjectLayout.LENGTH_OFFSET);

  public static Access of(VmField field) {
    return new Access(field.kind, field.offset(), field, false);
  }

  public static Access element(Kind kind) {
    return new Access(kind, ObjectLayout.ELEMENTS_OFFSET, null, false);
  }

  public static Access immutable(Kind kind, int offset) {
    return new Access(kind, offset, null, true);
  }

  /** The same kind of element, so many places on. */
  public Access displacedBy(int elements) {
    return new Access(kind, offset + (elements << kind.shift), null, false);
  }

  @Override
  public boolean equals(@Nullable Object other) {
    return other instanceof Access access
        && mayAlias(access)
        && offset == access.offset
        && isImmutable == access.isImmutable;
  }

  @Override
  public int hashCode() {
    return offset;
  }

  @Override
  public String toString() {
    return kind.keyword()
        + " "
        + (field != null ? field : isElement() ? "element" : "at " + offset);
  }

  public boolean isElement() {
    return field == null && !isImmutable;
  }

  /** The collector writes a reference's referent, so that is never cached either. */
  public boolean isVolatile() {
    return field != null && (field.isVolatile() || ClassRecord.isReferent(field));
  }

  /** Another thread closes a shared arena at a safepoint, and then frees its memory. */
  public boolean changesAtSafepoints() {
    return field != null && ScopedMemoryAccessNatives.isLiveness(field);
  }

  public boolean mayAlias(Access other) {
    return field == other.field && kind == other.kind;
  }
}
