package dev.inlay.runtime.methodarea;

import dev.inlay.runtime.GuestException;
import dev.inlay.runtime.objects.Origins;
import dev.inlay.runtime.thread.VmThread;
import java.lang.ref.WeakReference;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * Loading constraints (JVMS 5.3.4). The verifier compares types by name, so where a value passes
 * between classes of two loaders, both must take each name in its type for the same class.
 *
 * <p>The loaders that must agree on a name share a {@link Group}. A group points at no loader, and
 * only weakly at its class, so constraints hold nothing back from unloading.
 */
public final class LoaderConstraints {
  /** A node of a union-find forest; only a root's class counts. */
  static final class Group {
    private @Nullable Group parent;
    private WeakReference<@Nullable VmClass> agreed = new WeakReference<>(null);

    private Group root() {
      Group root = this;
      while (root.parent != null) {
        root = root.parent;
      }
      if (root != this) {
        parent = root;
      }
      return root;
    }

    /** An unloaded class has no instances left, so another may take its place. */
    private @Nullable VmClass agreedClass() {
      VmClass type = root().agreed.get();
      return type == null || type.storage.isUnloaded() ? null : type;
    }
  }

  /** The names in a descriptor that loaders could disagree on: only the JDK defines java.*. */
  public static List<String> namesIn(String descriptor) {
    List<String> names = List.of();
    int start = descriptor.indexOf('L');
    while (start >= 0) {
      int end = descriptor.indexOf(';', start);
      if (!descriptor.startsWith("java/", start + 1)) {
        names = names.isEmpty() ? new ArrayList<>() : names;
        names.add(descriptor.substring(start + 1, end));
      }
      start = descriptor.indexOf('L', end);
    }
    return names;
  }

  /**
   * Makes two loaders agree on every name in a descriptor, from now on.
   *
   * @return a name on which they already differ, or null
   */
  public @Nullable String impose(VmThread thread, String descriptor, Loader one, Loader other) {
    if (one != other) {
      for (String name : namesIn(descriptor)) {
        if (!imposeName(thread, name, one, other)) {
          return name;
        }
      }
    }
    return null;
  }

  /** Makes a loader an initiating loader of a class, and returns the class that has the name. */
  synchronized VmClass record(Loader loader, VmClass type) {
    VmClass earlier = loader.findLoaded(type.name);
    if (earlier != null) {
      return earlier;
    }
    Group group = loader.constraints.get(type.name);
    if (group != null) {
      VmClass agreed = group.agreedClass();
      if (agreed != null && agreed != type) {
        throw violation(loader, type, agreed);
      }
      group.root().agreed = new WeakReference<>(type);
    }
    loader.dictionary.put(type.name, type);
    return type;
  }

  private static GuestException violation(Loader loader, VmClass type, VmClass agreed) {
    return GuestException.of(
        "LinkageError",
        ("loader constraint violation: loader " + Origins.nameOf(loader))
            + (" wants to load " + type.sort() + " " + type + ".")
            + (" A different " + agreed.sort() + " with the same name was previously loaded by ")
            + (Origins.nameOf(agreed.loader) + ". (" + Origins.withParent(agreed) + ")"));
  }

  private synchronized boolean imposeName(VmThread thread, String name, Loader one, Loader other) {
    VmClass mine = classFor(one, name);
    VmClass theirs = classFor(other, name);
    if (mine != null && theirs != null) {
      // Unless both have loaded it, the class could yet be unloaded and the two part ways.
      if (mine != theirs || (one.findLoaded(name) != null && other.findLoaded(name) != null)) {
        return mine == theirs;
      }
    }
    Group kept = groupOf(one, name);
    Group joined = groupOf(other, name);
    if (kept != joined) {
      if (thread.loadingForbidden) {
        // The compiler must not bind loaders on behalf of an instruction that may never run.
        return false;
      }
      joined.parent = kept;
      kept.agreed = new WeakReference<>(mine != null ? mine : theirs);
    }
    return true;
  }

  private static @Nullable VmClass classFor(Loader loader, String name) {
    VmClass loaded = loader.findLoaded(name);
    Group group = loader.constraints.get(name);
    return loaded != null || group == null ? loaded : group.agreedClass();
  }

  private static Group groupOf(Loader loader, String name) {
    Group group = loader.constraints.get(name);
    if (group == null) {
      group = new Group();
      loader.constraints.put(name, group);
    }
    return group.root();
  }
}
