package dev.inlay.runtime.methodarea;

import dev.inlay.runtime.heap.ObjectLayout;
import dev.inlay.runtime.memory.Memory;
import dev.inlay.runtime.memory.Ref;
import dev.inlay.runtime.objects.Allocation;
import dev.inlay.runtime.thread.VmThread;
import java.util.ArrayList;
import java.util.List;
import jdk.internal.vm.annotation.ForceInline;
import org.jspecify.annotations.Nullable;

/**
 * Makes the {@code Class} object of each class. A mirror also holds its class's static fields, and
 * is pinned, so that code reaches a static at a constant address.
 */
public final class Mirrors {
  private final MethodArea methodArea;
  private final List<VmClass> waiting = new ArrayList<>();
  private @Nullable VmClass classClass;
  private int classIdOffset;

  Mirrors(MethodArea methodArea) {
    this.methodArea = methodArea;
  }

  /** The class that a mirror stands for. */
  public VmClass classOf(@Ref long mirror) {
    return methodArea.classById(classIdOf(mirror));
  }

  @ForceInline
  public int classIdOf(@Ref long mirror) {
    return Memory.getInt(mirror + classIdOffset);
  }

  /** Completes the mirrors that were made before java.base had its {@code Module} object. */
  public void assignModules(VmThread thread) {
    VmField module = thread.vm.wellKnown().classClass.field("module");
    for (VmClass type : methodArea.classes.values()) {
      module.setRef(thread, type.mirror(), type.module.object.get());
    }
  }

  /** Gives mirrors to the few classes that had to be loaded before {@code Class}. */
  void start(VmThread thread, VmClass loadedClassClass) {
    classClass = loadedClassClass;
    classIdOffset = loadedClassClass.field(InjectedFields.CLASS_ID).offset();
    for (VmClass type : waiting) {
      create(thread, type);
    }
    waiting.clear();
  }

  void create(VmThread thread, VmClass type) {
    VmClass owner = classClass;
    if (owner == null) {
      waiting.add(type);
      return;
    }
    FieldLayout statics = FieldLayout.ofStatics(owner.instanceSize, type.fields);
    long mirror = Allocation.allocatePinned(thread, statics.size());
    Memory.putInt(mirror + ObjectLayout.CLASS_OFFSET, owner.id);
    ObjectLayout.initializeMirror(
        mirror, owner.instanceSize, statics.size(), statics.referenceCount());
    Memory.putInt(mirror + classIdOffset, type.id);
    owner.field("classLoader").setRef(thread, mirror, type.loader.object.get());
    owner.field("module").setRef(thread, mirror, type.module.object.get());
    if (type.componentType != null) {
      owner.field("componentType").setRef(thread, mirror, type.componentType.mirror());
    }
    type.storage.roots.add(mirror);
    Memory.putLongRelease(type.record + ClassRecord.MIRROR, mirror);
    type.storage.add(type);
  }
}
