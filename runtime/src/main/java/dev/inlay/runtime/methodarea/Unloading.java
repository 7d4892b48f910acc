package dev.inlay.runtime.methodarea;

import java.util.Set;
import java.util.function.Predicate;

/** Removes the traces that unloaded classes and modules have left in those that live on. */
public final class Unloading {
  private Unloading() {}

  /** Ends a full collection, before any freed id is used again. The world must be stopped. */
  public static void purge(MethodArea methodArea, boolean anyUnloaded) {
    methodArea.budget.noteFullCollection();
    if (!anyUnloaded) {
      return;
    }
    for (VmClass type : methodArea.classes.values()) {
      LookupCache.forgetUnloaded(type);
    }
    Predicate<VmModule> isDead = module -> module.loader.storage.isUnloaded();
    for (VmModule module : methodArea.modules.values()) {
      module.reads.removeIf(isDead);
      for (Set<VmModule> targets : module.qualifiedExports.values()) {
        targets.removeIf(isDead);
      }
    }
  }
}
