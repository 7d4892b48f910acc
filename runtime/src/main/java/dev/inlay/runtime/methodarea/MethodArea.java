package dev.inlay.runtime.methodarea;

import dev.inlay.runtime.Vm;
import dev.inlay.runtime.code.FrameMap;
import dev.inlay.runtime.heap.ObjectLayout;
import dev.inlay.runtime.memory.Memory;
import dev.inlay.runtime.memory.Ref;
import dev.inlay.runtime.thread.VmThread;
import java.util.EnumMap;
import java.util.Map;
import java.util.Objects;
import java.util.concurrent.atomic.AtomicLong;
import org.jspecify.annotations.Nullable;

/** The tables that lead from ids in raw memory to classes, methods, loaders and frame maps. */
public final class MethodArea {
  public final Vm vm;
  public final MetadataSpace metadata = new MetadataSpace();
  public final MethodTable methods = new MethodTable(metadata.base);
  public final IdTable<VmClass> classes = new IdTable<>();
  public final IdTable<FrameMap> frameMaps = new IdTable<>();
  public final IdTable<ClassStorage> storages = new IdTable<>();
  public final IdTable<Loader> loaders = new IdTable<>();
  public final IdTable<VmModule> modules = new IdTable<>();
  public final MetadataBudget budget = new MetadataBudget();
  public final Mirrors mirrors = new Mirrors(this);
  public final LoaderConstraints constraints = new LoaderConstraints();
  public final BootClassPath bootClassPath;
  public final Loader bootLoader;

  public final AtomicLong hiddenClassCount = new AtomicLong();

  private final Map<Kind, VmClass> primitives = new EnumMap<>(Kind.class);

  public MethodArea(Vm vm) {
    this.vm = vm;
    this.bootClassPath = new BootClassPath(vm.jdk, vm.options);
    this.bootLoader = new Loader(this, 0, true);
  }

  /** Loads {@code Class}, without which no class has a mirror, and makes the primitive types. */
  public void loadFirstClasses(VmThread thread) {
    mirrors.start(thread, bootLoader.load(thread, "java/lang/Class"));
    for (Kind kind : Kind.values()) {
      if (kind != Kind.REFERENCE) {
        VmClass type = VmClass.primitive(bootLoader, kind);
        mirrors.create(thread, type);
        primitives.put(kind, type);
      }
    }
  }

  public VmClass primitive(Kind kind) {
    return Objects.requireNonNull(primitives.get(kind));
  }

  public VmClass classById(int classId) {
    return classes.get(Memory.getInt(metadata.base + classId + ClassRecord.INDEX));
  }

  /** The class that has an id now, if any. An id in a profile may have outlived its class. */
  public @Nullable VmClass findClass(int classId) {
    VmClass type = classes.find(Memory.getInt(metadata.base + classId + ClassRecord.INDEX));
    return type != null && type.id == classId ? type : null;
  }

  /** The loader behind a guest {@code ClassLoader}, or the bootstrap loader for null. */
  public Loader loaderOf(@Ref long classLoader) {
    if (classLoader == 0) {
      return bootLoader;
    }
    VmField idField = vm.wellKnown().classLoaderId;
    synchronized (loaders) {
      if (idField.getInt(classLoader) == 0) {
        VmClass type = classById(ObjectLayout.classId(classLoader));
        boolean builtIn =
            type.loader == bootLoader && type.name.startsWith("jdk/internal/loader/ClassLoaders$");
        idField.setInt(classLoader, new Loader(this, classLoader, builtIn).id);
      }
      return loaders.get(idField.getInt(classLoader));
    }
  }

  /** Frees the raw memory of a machine that has no threads left. */
  public void free() {
    for (ClassStorage storage : storages.values()) {
      storage.roots.free();
    }
    Memory.free(metadata.base);
    bootClassPath.close();
  }
}
