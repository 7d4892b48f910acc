package dev.inlay.runtime.natives.reflect;

import dev.inlay.runtime.GuestException;
import dev.inlay.runtime.classfile.EnclosingMethod;
import dev.inlay.runtime.classfile.InnerClass;
import dev.inlay.runtime.linking.Access;
import dev.inlay.runtime.methodarea.InnerClasses;
import dev.inlay.runtime.methodarea.VmClass;
import dev.inlay.runtime.natives.binding.Conversions;
import dev.inlay.runtime.natives.binding.Native;
import dev.inlay.runtime.natives.binding.NativesOf;
import dev.inlay.runtime.objects.GuestArrays;
import dev.inlay.runtime.objects.Throwables;
import dev.inlay.runtime.thread.Handle;
import dev.inlay.runtime.thread.VmThread;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** How a class is related to others: enclosing and inner classes, nests and sealed hierarchies. */
@NativesOf("java/lang/Class")
public final class ClassNestingNatives {
  private ClassNestingNatives() {}

  @Native
  public static Handle getDeclaredClasses0(VmThread thread, VmClass type) {
    List<VmClass> members = new ArrayList<>();
    for (InnerClass entry : innerClasses(type)) {
      if (entry.outerClassIndex() != 0 && namesItself(type, entry.outerClassIndex())) {
        VmClass inner = type.constantPool().resolveClass(thread, entry.innerClassIndex());
        checkAgreement(thread, type, inner);
        members.add(inner);
      }
    }
    return GuestArrays.ofMirrors(thread, members);
  }

  @Native
  public static @Nullable VmClass getDeclaringClass0(VmThread thread, VmClass type) {
    InnerClass entry = InnerClasses.entryOf(type);
    if (entry == null) {
      return null;
    }
    int index = entry.outerClassIndex();
    EnclosingMethod enclosing = type.file().enclosingMethod();
    if (index == 0 && enclosing == null) {
      return null;
    }
    VmClass outer =
        type.constantPool()
            .resolveClass(thread, index == 0 && enclosing != null ? enclosing.classIndex() : index);
    checkAgreement(thread, outer, type);
    return index == 0 ? null : outer;
  }

  @Native
  public static @Nullable String getSimpleBinaryName0(VmClass type) {
    InnerClass entry = InnerClasses.entryOf(type);
    return entry == null ? null : entry.simpleName();
  }

  /** The enclosing class, then the name and descriptor of the enclosing method if there is one. */
  @Native
  public static @Nullable Handle getEnclosingMethod0(VmThread thread, VmClass type) {
    EnclosingMethod enclosing = type.hasFile() ? type.file().enclosingMethod() : null;
    if (enclosing == null) {
      return null;
    }
    VmClass outer = type.constantPool().resolveClass(thread, enclosing.classIndex());
    Handle result = GuestArrays.ofObjects(thread, 3);
    GuestArrays.setRef(thread, result, 0, outer.mirror());
    GuestArrays.setRef(thread, result, 1, Conversions.toGuest(enclosing.name(), thread));
    GuestArrays.setRef(thread, result, 2, Conversions.toGuest(enclosing.descriptor(), thread));
    return result;
  }

  @Native
  public static VmClass getNestHost0(VmThread thread, VmClass type) {
    return Access.nestHost(thread, type);
  }

  @Native
  public static Handle getNestMembers0(VmThread thread, VmClass type) {
    VmClass host = Access.nestHost(thread, type);
    List<VmClass> members = new ArrayList<>(List.of(host));
    if (host.hasFile() && !host.isHidden()) {
      for (VmClass member : resolvable(thread, host, host.file().nestMemberIndices())) {
        if (Access.nestHost(thread, member) == host) {
          members.add(member);
        }
      }
    }
    return GuestArrays.ofMirrors(thread, members);
  }

  @Native
  public static @Nullable Handle getPermittedSubclasses0(VmThread thread, VmClass type) {
    int[] indices = type.hasFile() ? type.file().permittedSubclassIndices() : null;
    return indices == null
        ? null
        : GuestArrays.ofMirrors(thread, resolvable(thread, type, indices));
  }

  /** The classes that resolve; the others are left out without an error. */
  private static List<VmClass> resolvable(VmThread thread, VmClass type, int[] indices) {
    List<VmClass> classes = new ArrayList<>();
    for (int index : indices) {
      try {
        VmClass resolved = type.constantPool().resolveClass(thread, index);
        if (resolved.hasFile()) {
          classes.add(resolved);
        }
      } catch (GuestException e) {
        if (Throwables.isInstance(thread, e, "java/lang/VirtualMachineError")) {
          throw GuestException.pending();
        }
        thread.takeException();
      }
    }
    return classes;
  }

  private static List<InnerClass> innerClasses(VmClass type) {
    return type.hasFile() ? type.file().innerClasses() : List.of();
  }

  private static boolean namesItself(VmClass type, int index) {
    return type.file().constantPool().className(index).equals(type.file().name());
  }

  /** Checks that the outer class, too, lists the inner one. */
  private static void checkAgreement(VmThread thread, VmClass outer, VmClass inner) {
    for (InnerClass entry : innerClasses(outer)) {
      int index = entry.innerClassIndex();
      if ((entry.outerClassIndex() == 0 || namesItself(outer, entry.outerClassIndex()))
          && outer.file().constantPool().className(index).equals(inner.name)
          && outer.constantPool().resolveClass(thread, index) == inner) {
        return;
      }
    }
    throw GuestException.of(
        "IncompatibleClassChangeError",
        outer + " and " + inner + " disagree on InnerClasses attribute");
  }
}
