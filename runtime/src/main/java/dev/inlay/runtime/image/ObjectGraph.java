package dev.inlay.runtime.image;

import dev.inlay.runtime.heap.ClassLayout;
import dev.inlay.runtime.heap.ObjectLayout;
import dev.inlay.runtime.memory.Memory;
import dev.inlay.runtime.memory.Ref;
import dev.inlay.runtime.methodarea.Kind;
import dev.inlay.runtime.methodarea.VmClass;
import dev.inlay.runtime.methodarea.VmField;
import dev.inlay.runtime.methodarea.VmMethod;
import dev.inlay.runtime.natives.invoke.MemberNames;
import dev.inlay.runtime.objects.Backtraces;
import dev.inlay.runtime.thread.VmThread;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Deque;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/** The objects and classes that an image needs, each with its place there. */
final class ObjectGraph {
  /** The objects other than mirrors, with their offsets from the first. */
  final Map<Long, Integer> offsets = new LinkedHashMap<>();

  /** The classes with their indices. A class comes after those that it is derived from. */
  final Map<VmClass, Integer> classes = new LinkedHashMap<>();

  private final VmThread thread;
  private final Deque<Long> unscanned = new ArrayDeque<>();
  private final Map<VmClass, List<VmField>> referenceFields = new HashMap<>();
  private int size;

  ObjectGraph(VmThread thread) {
    this.thread = thread;
  }

  /** The bytes that the objects take. */
  int size() {
    return size;
  }

  int indexOf(VmClass type) {
    return Objects.requireNonNull(classes.get(type));
  }

  /** The class that an object is the mirror of, if it is one. */
  @Nullable VmClass mirrored(@Ref long object) {
    return thread.classOf(object) == thread.vm.wellKnown().classClass
        ? thread.vm.methodArea.mirrors.classOf(object)
        : null;
  }

  /** The method that an object is the resolved {@code MemberName} of, if it is one. */
  @Nullable VmMethod namedMethod(@Ref long object) {
    VmField target = thread.vm.wellKnown().memberNameTarget;
    return thread.classOf(object) == target.holder
            && target.getInt(object) != 0
            && !MemberNames.of(thread).isField(object)
        ? thread.methods.method(target.getInt(object))
        : null;
  }

  int sizeOf(@Ref long object) {
    return (int) ClassLayout.sizeOf(thread.classOf(object).record, object);
  }

  void add(VmClass type) {
    if (classes.containsKey(type)) {
      return;
    }
    if (type.module != thread.vm.methodArea.bootLoader.defaultModule) {
      throw new UnsavableException(type + " is not in java.base");
    }
    for (VmClass source : Arrays.<@Nullable VmClass>asList(type.superclass, type.componentType)) {
      if (source != null) {
        add(source);
      }
    }
    for (VmClass superinterface : type.interfaces) {
      add(superinterface);
    }
    classes.put(type, classes.size());
    unscanned.add(type.mirror());
  }

  void add(@Ref long object) {
    if (object == 0 || offsets.containsKey(object)) {
      return;
    }
    VmClass mirrored = mirrored(object);
    if (mirrored != null) {
      add(mirrored);
    } else {
      offsets.put(object, size);
      size += sizeOf(object);
      unscanned.add(object);
    }
  }

  /** Adds all that is reachable. Referents count too; a later collection clears them. */
  void close() {
    while (!unscanned.isEmpty()) {
      long object = unscanned.remove();
      checkSavable(object);
      add(thread.classOf(object));
      VmMethod method = namedMethod(object);
      if (method != null) {
        add(method.holder);
      }
      VmClass mirrored = mirrored(object);
      VmClass host = mirrored != null && mirrored.isHidden() ? mirrored.nestHost : null;
      if (host != null) {
        add(host);
      }
      for (int offset : referenceOffsets(object)) {
        add(Memory.getLong(object + offset));
      }
    }
  }

  int[] referenceOffsets(@Ref long object) {
    VmClass type = thread.classOf(object);
    if (type.isArray()) {
      int[] elements = new int[type.component().isPrimitive() ? 0 : ObjectLayout.length(object)];
      for (int i = 0; i < elements.length; i++) {
        elements[i] = ObjectLayout.ELEMENTS_OFFSET + i * ObjectLayout.REFERENCE_SIZE;
      }
      return elements;
    }
    List<VmField> fields = instanceReferences(type);
    VmClass mirrored = mirrored(object);
    if (mirrored != null) {
      fields = new ArrayList<>(fields);
      addReferences(mirrored, true, fields);
    }
    int[] result = new int[fields.size()];
    for (int i = 0; i < result.length; i++) {
      result[i] = fields.get(i).offset();
    }
    return result;
  }

  private List<VmField> instanceReferences(VmClass type) {
    List<VmField> fields = referenceFields.get(type);
    if (fields == null) {
      fields = new ArrayList<>();
      for (VmClass holder = type; holder != null; holder = holder.superclass) {
        addReferences(holder, false, fields);
      }
      referenceFields.put(type, fields);
    }
    return fields;
  }

  private static void addReferences(VmClass holder, boolean statics, List<VmField> fields) {
    for (VmField field : holder.fields) {
      if (field.kind == Kind.REFERENCE && field.isStatic() == statics) {
        fields.add(field);
      }
    }
  }

  /** Refuses objects that hold a native address, a descriptor of their own or method ids. */
  private void checkSavable(@Ref long object) {
    VmClass type = thread.classOf(object);
    if (type.name.startsWith("java/nio/Direct")
        || type.name.equals("sun/nio/fs/NativeBuffer")
        || (type.name.equals("java/io/FileDescriptor") && type.field("fd").getInt(object) > 2)
        || (type.isSubtypeOf(thread.vm.wellKnown().throwable)
            && !Backtraces.read(thread, object).isEmpty())) {
      throw new UnsavableException("an instance of " + type + " belongs to this process");
    }
  }
}
