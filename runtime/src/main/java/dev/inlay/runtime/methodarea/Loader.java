package dev.inlay.runtime.methodarea;

import dev.inlay.runtime.GuestException;
import dev.inlay.runtime.classfile.ClassFile;
import dev.inlay.runtime.code.Calls;
import dev.inlay.runtime.heap.ObjectLayout;
import dev.inlay.runtime.memory.Ref;
import dev.inlay.runtime.objects.Throwables;
import dev.inlay.runtime.thread.Handle;
import dev.inlay.runtime.thread.VmThread;
import java.util.HashMap;
import java.util.Map;
import java.util.Set;
import java.util.concurrent.ConcurrentHashMap;
import org.jspecify.annotations.Nullable;

/** The machine's side of a class loader: it finds classes by name (JVMS 5.3). */
public final class Loader {
  private static final String REFLECTION_LOADER = "jdk/internal/reflect/DelegatingClassLoader";

  public final MethodArea methodArea;
  public final int id;
  public final ClassStorage storage;

  /** The guest's {@code ClassLoader}; null for the bootstrap loader. */
  public final Handle object;

  public final VmModule unnamedModule;

  /** The module of a package that no module has claimed: java.base for the bootstrap loader. */
  public final VmModule defaultModule;

  /** The named modules of this loader, by package in internal form. */
  public final Map<String, VmModule> packages = new ConcurrentHashMap<>();

  public final Set<String> moduleNames = ConcurrentHashMap.newKeySet();

  /** The classes of which this is an initiating loader. */
  final Map<String, VmClass> dictionary = new ConcurrentHashMap<>();

  /** By class name. Guarded by the lock of {@link LoaderConstraints}. */
  final Map<String, LoaderConstraints.Group> constraints = new HashMap<>();

  /** Whether this loader holds an accessor that reflection generated, which nothing restricts. */
  public final boolean servesReflection;

  /** The superclass of each class that some thread is deriving. */
  final Map<String, String> awaitedSuperclasses = new ConcurrentHashMap<>();

  private final LoaderLock lock;

  Loader(MethodArea methodArea, @Ref long classLoader, boolean isPermanent) {
    this.methodArea = methodArea;
    this.storage = new ClassStorage(methodArea, isPermanent);
    this.object = storage.addHolder(classLoader);
    this.lock = new LoaderLock(object);
    storage.complete();
    this.unnamedModule = new VmModule(this, null);
    this.defaultModule = classLoader == 0 ? new VmModule(this, "java.base") : unnamedModule;
    if (classLoader != 0) {
      unnamedModule.object.set(methodArea.vm.wellKnown().classLoaderModule.getRef(classLoader));
    }
    VmClass type =
        classLoader == 0 ? null : methodArea.classById(ObjectLayout.classId(classLoader));
    this.servesReflection =
        type != null && type.loader.isBoot() && type.name.equals(REFLECTION_LOADER);
    this.id = storage.register(methodArea.loaders, this);
  }

  public boolean isBoot() {
    return defaultModule != unnamedModule;
  }

  /** Whether this is the bootstrap or the platform loader, whose classes are the JDK's own. */
  public boolean isPrivileged() {
    return isBoot()
        || (storage.isPermanent
            && methodArea
                .classById(ObjectLayout.classId(object.get()))
                .name
                .endsWith("$PlatformClassLoader"));
  }

  /** The loader that the guest's loader delegates to. The bootstrap loader has none. */
  public Loader parent() {
    VmField parent = methodArea.vm.wellKnown().classLoaderId.holder.field("parent");
    return methodArea.loaderOf(parent.getRef(object.get()));
  }

  /** A new named module. For java.base, it is the one that the first classes were put in. */
  public VmModule newModule(String name) {
    moduleNames.add(name);
    return name.equals(defaultModule.name) ? defaultModule : new VmModule(this, name);
  }

  public VmModule moduleOf(String packageName) {
    VmModule module = packages.get(packageName);
    // Once java.base has named its packages, any other boot package is in no module.
    return module != null ? module : packages.isEmpty() ? defaultModule : unnamedModule;
  }

  public @Nullable VmClass findLoaded(String name) {
    return dictionary.get(name);
  }

  /** Loads a class or an array class, and fails as resolution does. */
  public VmClass load(VmThread thread, String name) {
    VmClass type;
    try {
      type = find(thread, name);
    } catch (GuestException e) {
      if (thread.loadingForbidden
          || !Throwables.isInstance(thread, e, "java/lang/ClassNotFoundException")) {
        throw e;
      }
      throw Throwables.wrap(thread, "java/lang/NoClassDefFoundError", name);
    }
    if (type == null) {
      throw GuestException.of("NoClassDefFoundError", name);
    }
    return type;
  }

  /** Loads the type that a field descriptor, or {@code V}, names. */
  public VmClass loadType(VmThread thread, String descriptor) {
    return switch (descriptor.charAt(0)) {
      case 'L' -> load(thread, descriptor.substring(1, descriptor.length() - 1));
      case '[' -> load(thread, descriptor);
      default -> methodArea.primitive(Kind.of(descriptor));
    };
  }

  /** Loads a class. Gives null if there is none, unless the guest's loader throws instead. */
  public @Nullable VmClass find(VmThread thread, String name) {
    VmClass type = dictionary.get(name);
    if (type != null) {
      return type;
    }
    if (name.startsWith("[")) {
      return findArray(thread, name);
    }
    if (thread.loadingForbidden) {
      // Only the bootstrap loader may define this package, so the answer needs no guest code.
      // But the interpreter would run that code, and count it.
      return name.startsWith("java/lang/") && !thread.isCounting
          ? methodArea.bootLoader.findLoaded(name)
          : null;
    }
    if (isBoot()) {
      return findInImage(thread, name);
    }
    Derivation.checkNotOpen(thread, this, name);
    if (servesReflection) {
      // An accessor must see the very classes that its target's loader gave the machine.
      type = parent().find(thread, name);
      return type == null ? null : record(type);
    }
    if (!isParallelCapable()) {
      return askUnderLock(thread, name);
    }
    Derivation.follow(thread, this, name);
    return askGuestLoader(thread, name);
  }

  /** Makes this an initiating loader of a class, and returns the class that has the name. */
  VmClass record(VmClass type) {
    VmClass recorded = methodArea.constraints.record(this, type);
    if (recorded == type) {
      storage.keepAlive(type);
    }
    return recorded;
  }

  private @Nullable VmClass findArray(VmThread thread, String name) {
    String component = name.substring(1);
    VmClass type = null;
    if (component.startsWith("[")) {
      type = name.lastIndexOf('[') < VmClass.MAXIMUM_DIMENSIONS ? find(thread, component) : null;
    } else if (component.startsWith("L") && component.endsWith(";") && !component.contains("[")) {
      type = find(thread, component.substring(1, component.length() - 1));
    } else if (component.length() == 1 && "ZBCSIFJD".contains(component)) {
      type = methodArea.primitive(Kind.of(component));
    }
    return type == null ? null : type.arrayClass(thread);
  }

  private @Nullable VmClass findInImage(VmThread thread, String name) {
    String module = moduleOf(VmClass.packageOf(name)).name;
    if (module == null) {
      return findAppended(thread, name);
    }
    if (!methodArea.vm.options.exposesInternals && isInternal(name)) {
      return null;
    }
    ClassFile file = methodArea.bootClassPath.find(module, name);
    if (file == null) {
      return null;
    }
    // Threads may race to load a boot class; the losers' copies are never seen.
    return record(ClassDefiner.derive(thread, this, storage, file, file.name(), "jrt:/" + module));
  }

  /** These two packages are open to all, so any class of theirs would lead into java.base. */
  private static boolean isInternal(String name) {
    String packageName = VmClass.packageOf(name);
    return packageName.equals("sun/misc") || packageName.equals("sun/reflect");
  }

  /** These classes are the user's, so unlike the image's they are checked and verified. */
  private @Nullable VmClass findAppended(VmThread thread, String name) {
    PatchPath.Found found = methodArea.bootClassPath.findAppended(name);
    if (found == null) {
      return null;
    }
    ClassFile file = ClassDefiner.parse(this, found.bytes, name, false);
    VmClass type = ClassDefiner.derive(thread, this, storage, file, name, found.entry);
    methodArea.bootClassPath.appendedPackages.putIfAbsent(type.packageName, found.entry);
    return record(type);
  }

  private boolean isParallelCapable() {
    return methodArea.vm.wellKnown().classLoaderLocks.getRef(object.get()) != 0;
  }

  private @Nullable VmClass askUnderLock(VmThread thread, String name) {
    boolean isFirst = lock.enter(thread, name);
    try {
      VmClass loadedMeanwhile = dictionary.get(name);
      return loadedMeanwhile != null ? loadedMeanwhile : askGuestLoader(thread, name);
    } finally {
      lock.exit(thread, name, isFirst);
    }
  }

  private @Nullable VmClass askGuestLoader(VmThread thread, String name) {
    VmMethod loadClass = methodArea.vm.wellKnown().loadClass;
    long mirror = Calls.callVirtual(thread, loadClass, object, name.replace('/', '.'));
    if (mirror == 0) {
      return null;
    }
    VmClass type = methodArea.mirrors.classOf(mirror);
    return type.name.equals(name) && !type.isPrimitive() ? record(type) : null;
  }
}
