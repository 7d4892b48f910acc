package dev.inlay.runtime.methodarea;

import dev.inlay.runtime.heap.ObjectLayout;
import java.util.ArrayList;
import java.util.BitSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;

/**
 * Gives fields their offsets: references first, then the rest from widest to narrowest. A field
 * takes the first hole that alignment has left, also in a superclass.
 */
final class FieldLayout {
  private static final String CONTENDED = "Ljdk/internal/vm/annotation/Contended;";

  /** Two cache lines, since processors fetch them in pairs. */
  private static final int PADDING = 128;

  /** The unused bytes before {@link #end}. */
  private final BitSet holes = new BitSet(0);

  private int end;
  private int referenceCount;

  private FieldLayout(int start) {
    this.end = start;
  }

  /** If {@code pads}, each group of {@code @Contended} fields gets cache lines of its own. */
  static FieldLayout ofInstance(VmClass type, boolean pads) {
    FieldLayout layout = new FieldLayout(ObjectLayout.HEADER_SIZE);
    if (type.superclass != null) {
      layout.end = type.superclass.layout.end;
      layout.holes.or(type.superclass.layout.holes);
    }
    List<VmField> plain = new ArrayList<>();
    Map<Object, List<VmField>> groups = new LinkedHashMap<>();
    for (VmField field : type.fields) {
      if (field.isStatic()) {
        continue;
      }
      String group = pads && field.info != null ? field.info.annotationValue(CONTENDED) : null;
      if (group == null) {
        plain.add(field);
      } else {
        Object key = group.isEmpty() ? field : group;
        List<VmField> members = groups.getOrDefault(key, new ArrayList<>());
        members.add(field);
        groups.put(key, members);
      }
    }
    boolean isContended = pads && type.hasFile() && type.file().hasAnnotation(CONTENDED);
    if (isContended) {
      layout.pad();
    }
    layout.place(plain);
    for (List<VmField> group : groups.values()) {
      layout.pad();
      layout.place(group);
    }
    if (isContended || !groups.isEmpty()) {
      layout.pad();
    }
    return layout;
  }

  /** The references lie side by side at the start, where the collector expects them. */
  static FieldLayout ofStatics(int mirrorInstanceSize, List<VmField> fields) {
    FieldLayout layout = new FieldLayout(mirrorInstanceSize + ObjectLayout.MIRROR_STATICS_GAP);
    List<VmField> statics = new ArrayList<>();
    for (VmField field : fields) {
      if (field.isStatic()) {
        statics.add(field);
      }
    }
    layout.place(statics);
    return layout;
  }

  int size() {
    return (int) ObjectLayout.align(end);
  }

  int referenceCount() {
    return referenceCount;
  }

  private void pad() {
    holes.clear();
    end += PADDING;
  }

  private void place(List<VmField> fields) {
    for (VmField field : fields) {
      if (field.kind == Kind.REFERENCE) {
        field.setOffset(take(ObjectLayout.REFERENCE_SIZE));
        referenceCount++;
      }
    }
    for (int size = Long.BYTES; size > 0; size /= 2) {
      for (VmField field : fields) {
        if (field.kind != Kind.REFERENCE && field.kind.size() == size) {
          field.setOffset(take(size));
        }
      }
    }
  }

  private int take(int size) {
    for (int at = holes.nextSetBit(0); at >= 0; at = holes.nextSetBit(at + 1)) {
      if (at % size == 0 && holes.nextClearBit(at) >= at + size) {
        holes.clear(at, at + size);
        return at;
      }
    }
    int aligned = (end + size - 1) & -size;
    holes.set(end, aligned);
    end = aligned + size;
    return aligned;
  }
}
