package dev.inlay.runtime.methodarea;

import dev.inlay.runtime.thread.Handle;
import java.util.Map;
import java.util.Set;
import java.util.concurrent.ConcurrentHashMap;
import org.jspecify.annotations.Nullable;

/** A run-time module (JVMS 5.3.6): what it reads, and to whom it exports its packages. */
public final class VmModule {
  public final int id;
  public final Loader loader;

  /** The module's name, or null for a loader's unnamed module. */
  public final @Nullable String name;

  public volatile @Nullable String version;
  public volatile @Nullable String location;
  public volatile boolean isOpen;
  public volatile boolean readsAllUnnamed;
  public final Set<VmModule> reads = ConcurrentHashMap.newKeySet();
  public final Set<String> exportedToAll = ConcurrentHashMap.newKeySet();
  public final Set<String> exportedToAllUnnamed = ConcurrentHashMap.newKeySet();
  public final Map<String, Set<VmModule>> qualifiedExports = new ConcurrentHashMap<>();

  /** The guest's {@code Module}; null early in start-up. */
  public final Handle object;

  public VmModule(Loader loader, @Nullable String name) {
    this.loader = loader;
    this.name = name;
    this.object = new Handle(loader.storage.roots.add(0));
    this.id = loader.storage.register(loader.methodArea.modules, this);
  }

  public boolean canRead(VmModule other) {
    return name == null
        || other == this
        || other == loader.methodArea.bootLoader.defaultModule
        || (readsAllUnnamed && other.name == null)
        || reads.contains(other);
  }

  /** Whether the package, in internal form, is exported to the other module. */
  public boolean exports(String packageName, VmModule other) {
    return name == null
        || other == this
        || isOpen
        || exportedToAll.contains(packageName)
        || (other.name == null && exportedToAllUnnamed.contains(packageName))
        || qualifiedExports.getOrDefault(packageName, Set.of()).contains(other);
  }
}
