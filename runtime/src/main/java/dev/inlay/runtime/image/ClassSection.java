package dev.inlay.runtime.image;

import dev.inlay.runtime.classfile.ClassFile;
import dev.inlay.runtime.methodarea.ClassDefiner;
import dev.inlay.runtime.methodarea.Kind;
import dev.inlay.runtime.methodarea.MethodArea;
import dev.inlay.runtime.methodarea.VmClass;
import dev.inlay.runtime.thread.VmThread;
import java.util.Objects;

/** The classes of an image. They are derived again from their class files, and not initialised. */
final class ClassSection {
  private static final int NAMED = 0;
  private static final int HIDDEN = 1;
  private static final int ARRAY = 2;
  private static final int PRIMITIVE = 3;

  private ClassSection() {}

  static void write(ObjectGraph graph, ImageOutput out) {
    for (VmClass type : graph.classes.keySet()) {
      if (type.hasFile() && !type.isHidden()) {
        out.writeBoolean(true);
        out.writeString(type.name);
        out.writeBytes(type.file().bytes());
      }
    }
    out.writeBoolean(false);
    out.writeInt(graph.classes.size());
    for (VmClass type : graph.classes.keySet()) {
      writeClass(graph, type, out);
      out.writeBoolean(type.hasFile() && type.isInitialized());
    }
    for (VmClass type : graph.classes.keySet()) {
      if (type.isHidden()) {
        out.writeInt(graph.indexOf(Objects.requireNonNull(type.nestHost)));
      }
    }
  }

  /** Also loads the machine's core classes, from the image's copies. */
  static VmClass[] read(VmThread thread, ImageInput in) {
    while (in.readBoolean()) {
      thread.vm.methodArea.bootClassPath.provide(in.readString(), in.readBytes());
    }
    thread.vm.loadCoreClasses(thread);
    VmClass[] classes = new VmClass[in.readInt()];
    for (int i = 0; i < classes.length; i++) {
      classes[i] = readClass(thread, classes, in);
      if (in.readBoolean()) {
        classes[i].initialization.markDone();
      }
    }
    for (VmClass type : classes) {
      if (type.isHidden()) {
        type.nestHost = classes[in.readInt()];
      }
    }
    return classes;
  }

  private static void writeClass(ObjectGraph graph, VmClass type, ImageOutput out) {
    if (type.isPrimitive()) {
      out.writeInt(PRIMITIVE);
      out.writeInt(type.kind.descriptor);
    } else if (type.isArray()) {
      out.writeInt(ARRAY);
      out.writeInt(graph.indexOf(type.component()));
    } else if (type.isHidden()) {
      out.writeInt(HIDDEN);
      out.writeBytes(type.file().bytes());
      out.writeString(type.name);
      out.writeBoolean(type.storage.isPermanent);
    } else {
      out.writeInt(NAMED);
      out.writeString(type.name);
    }
  }

  private static VmClass readClass(VmThread thread, VmClass[] earlier, ImageInput in) {
    MethodArea methodArea = thread.vm.methodArea;
    return switch (in.readInt()) {
      case PRIMITIVE -> methodArea.primitive(Kind.of((char) in.readInt()));
      case ARRAY -> earlier[in.readInt()].arrayClass(thread);
      case HIDDEN -> {
        ClassFile file = ClassFile.parse(in.readBytes(), ClassFile.Checks.TRUSTED);
        yield ClassDefiner.deriveHidden(
            thread, methodArea.bootLoader, file, in.readString(), in.readBoolean(), "boot image");
      }
      default -> thread.bootClass(in.readString());
    };
  }
}
