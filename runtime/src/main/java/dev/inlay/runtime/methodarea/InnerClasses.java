package dev.inlay.runtime.methodarea;

import dev.inlay.runtime.classfile.AccessFlags;
import dev.inlay.runtime.classfile.ClassFile;
import dev.inlay.runtime.classfile.InnerClass;
import org.jspecify.annotations.Nullable;

/** What a class's own InnerClasses attribute (JVMS 4.7.6) says about it. */
public final class InnerClasses {
  private static final int VISIBILITY =
      AccessFlags.ACC_PUBLIC | AccessFlags.ACC_PROTECTED | AccessFlags.ACC_PRIVATE;

  /** The flags that table 4.7.6-A of the JVMS defines. */
  private static final int CLASS_MODIFIERS = 0x761f;

  private InnerClasses() {}

  /** The entry that describes the class itself; null for a top-level class. */
  public static @Nullable InnerClass entryOf(VmClass type) {
    if (type.hasFile()) {
      ClassFile file = type.file();
      for (InnerClass entry : file.innerClasses()) {
        if (file.constantPool().className(entry.innerClassIndex()).equals(file.name())) {
          return entry;
        }
      }
    }
    return null;
  }

  /** The modifiers as the source declared them. An array is as visible as its elements. */
  static int modifiersOf(VmClass type) {
    if (type.componentType != null) {
      return (type.accessFlags & ~VISIBILITY) | (type.componentType.modifiers() & VISIBILITY);
    }
    InnerClass entry = entryOf(type);
    return (entry == null ? type.accessFlags : entry.accessFlags()) & CLASS_MODIFIERS;
  }
}
