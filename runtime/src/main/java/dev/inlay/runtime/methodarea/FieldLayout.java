package dev.inlay.runtime.methodarea;

import dev.inlay.runtime.heap.ObjectLayout;
import java.util.ArrayList;
import java.util.List;

/**
 * Gives fields their offsets: references first, then the rest from widest to narrowest.
 *
 * @param end the offset after the last field
 * @param referenceCount how many of the fields are references
 */
record FieldLayout(int end, int referenceCount) {
  static FieldLayout ofInstance(int inheritedEnd, List<VmField> fields) {
    return place(inheritedEnd, fields, false);
  }

  static FieldLayout ofStatics(int mirrorInstanceSize, List<VmField> fields) {
    return place(mirrorInstanceSize + ObjectLayout.MIRROR_STATICS_GAP, fields, true);
  }

  int size() {
    return (int) ObjectLayout.align(end);
  }

  private static FieldLayout place(int start, List<VmField> fields, boolean statics) {
    List<VmField> rest = new ArrayList<>();
    int end = (int) ObjectLayout.align(start);
    int gapEnd = end;
    int references = 0;
    for (VmField field : fields) {
      if (field.isStatic() == statics && field.kind == Kind.REFERENCE) {
        field.setOffset(end);
        end += ObjectLayout.REFERENCE_SIZE;
        references++;
      } else if (field.isStatic() == statics) {
        rest.add(field);
      }
    }
    // The superclass may end short of a multiple of 8; narrow fields fill that gap from its end.
    int aligned = gapEnd;
    for (int size = Long.BYTES; size > 0; size /= 2) {
      for (VmField field : rest) {
        if (field.kind.size() == size && gapEnd - size >= start) {
          gapEnd -= size;
          field.setOffset(gapEnd);
        } else if (field.kind.size() == size) {
          field.setOffset(end);
          end += size;
        }
      }
    }
    return new FieldLayout(end == aligned && gapEnd == aligned ? start : end, references);
  }
}
