package dev.inlay.runtime.natives.reflect;

import dev.inlay.runtime.GuestException;
import dev.inlay.runtime.heap.ObjectLayout;
import dev.inlay.runtime.linking.PackageAccess;
import dev.inlay.runtime.memory.Memory;
import dev.inlay.runtime.memory.Ref;
import dev.inlay.runtime.methodarea.ClassRecord;
import dev.inlay.runtime.methodarea.InjectedFields;
import dev.inlay.runtime.methodarea.Kind;
import dev.inlay.runtime.methodarea.Loader;
import dev.inlay.runtime.methodarea.VmClass;
import dev.inlay.runtime.methodarea.VmField;
import dev.inlay.runtime.natives.binding.Intrinsic;
import dev.inlay.runtime.natives.binding.Native;
import dev.inlay.runtime.natives.binding.NativesOf;
import dev.inlay.runtime.natives.binding.Releases;
import dev.inlay.runtime.natives.lang.Assertions;
import dev.inlay.runtime.objects.GuestArrays;
import dev.inlay.runtime.thread.Handle;
import dev.inlay.runtime.thread.VmThread;
import jdk.internal.vm.annotation.ForceInline;
import org.jspecify.annotations.Nullable;

/**
 * Finding a class, and the questions about a type that need no class file attributes. JDK 25 would
 * answer some from fields of the mirror; the intrinsics here spare each class the cost of filling
 * those in.
 */
@NativesOf("java/lang/Class")
public final class ClassNatives {
  private ClassNatives() {}

  @Native
  public static boolean desiredAssertionStatus0(VmThread thread, VmClass type) {
    return Assertions.isEnabled(thread.vm, type);
  }

  @Native
  public static VmClass forName0(
      VmThread thread,
      String name,
      boolean initialize,
      Handle classLoader,
      @Nullable VmClass caller) {
    if (name.indexOf('/') >= 0) {
      throw GuestException.of("ClassNotFoundException", name);
    }
    String internal = name.replace('.', '/');
    Loader loader = thread.vm.methodArea.loaderOf(classLoader.get());
    VmClass type = isWellFormed(internal) ? loader.find(thread, internal) : null;
    if (type == null) {
      throw GuestException.of("ClassNotFoundException", internal);
    }
    if (caller != null) {
      PackageAccess.check(thread, caller, loader, type);
    }
    if (initialize) {
      type.initialize(thread);
    }
    return type;
  }

  @Native
  public static VmClass getPrimitiveClass(VmThread thread, String name) {
    for (Kind kind : Kind.values()) {
      if (kind != Kind.REFERENCE && kind.keyword().equals(name)) {
        return thread.vm.methodArea.primitive(kind);
      }
    }
    throw GuestException.of("ClassNotFoundException", name);
  }

  @Intrinsic(Intrinsic.Effect.NONE)
  public static boolean isInstance(VmThread thread, @Ref long mirror, @Ref long object) {
    return object != 0
        && ClassRecord.isSubtype(thread, ObjectLayout.classId(object), idOf(thread, mirror));
  }

  @Native
  public static boolean isAssignableFrom(VmThread thread, Handle mirror, Handle other) {
    return isSubtype(thread, other.nonNull(), mirror.get());
  }

  /** The subtype test on two mirrors, which compiled code calls after its own null check. */
  public static boolean isSubtype(VmThread thread, @Ref long mirror, @Ref long superMirror) {
    return ClassRecord.isSubtype(thread, idOf(thread, mirror), idOf(thread, superMirror));
  }

  @Intrinsic(Intrinsic.Effect.NONE)
  public static boolean isArray(VmThread thread, @Ref long mirror) {
    return Memory.getInt(thread.metadataBase + idOf(thread, mirror) + ClassRecord.COMPONENT) != 0;
  }

  @Intrinsic(Intrinsic.Effect.NONE)
  public static boolean isInterface(VmThread thread, @Ref long mirror) {
    return typeOf(thread, mirror).isInterface();
  }

  @Intrinsic(Intrinsic.Effect.NONE)
  public static boolean isPrimitive(VmThread thread, @Ref long mirror) {
    return typeOf(thread, mirror).isPrimitive();
  }

  @Intrinsic(Intrinsic.Effect.NONE)
  public static boolean isHidden(VmThread thread, @Ref long mirror) {
    return typeOf(thread, mirror).isHidden();
  }

  @Intrinsic(Intrinsic.Effect.NONE)
  public static boolean isRecord0(VmThread thread, @Ref long mirror) {
    return typeOf(thread, mirror).isRecord();
  }

  @Intrinsic(Intrinsic.Effect.NONE)
  public static int getModifiers(VmThread thread, @Ref long mirror) {
    return typeOf(thread, mirror).modifiers();
  }

  @Intrinsic(Intrinsic.Effect.NONE)
  public static @Ref long getSuperclass(VmThread thread, @Ref long mirror) {
    VmClass type = typeOf(thread, mirror);
    return type.superclass == null || type.isInterface() ? 0 : type.superclass.mirror();
  }

  @Native
  public static Handle getInterfaces0(VmThread thread, VmClass type) {
    return GuestArrays.ofMirrors(thread, type.interfaces);
  }

  @Native
  public static @Ref long initClassName(VmThread thread, VmClass type) {
    long name = thread.vm.stringTable.intern(thread, type.externalName());
    thread.vm.wellKnown().classClass.field("name").setRef(thread, type.mirror(), name);
    return name;
  }

  @Native
  @Releases(to = 21)
  public static @Ref long getProtectionDomain0(VmThread thread, VmClass type) {
    return thread.vm.wellKnown().classProtectionDomain.getRef(type.mirror());
  }

  @Native
  @Releases(to = 21)
  public static @Nullable Handle getSigners(VmThread thread, VmClass type) {
    Handle signers = thread.handle(signersField(thread).getRef(type.mirror()));
    if (signers.isNull()) {
      return null;
    }
    int length = ObjectLayout.length(signers.get());
    Handle copy = GuestArrays.of(thread, thread.classOf(signers.get()).component(), length);
    for (int i = 0; i < length; i++) {
      GuestArrays.setRef(thread, copy, i, GuestArrays.getRef(signers.get(), i));
    }
    return copy;
  }

  @Native
  @Releases(to = 21)
  public static void setSigners(VmThread thread, VmClass type, Handle signers) {
    if (type.hasFile()) {
      signersField(thread).setRef(thread, type.mirror(), signers.get());
    }
  }

  private static VmField signersField(VmThread thread) {
    return thread.vm.wellKnown().classClass.field(InjectedFields.SIGNERS);
  }

  /**
   * Whether a loader may be asked for the name. Array names are checked as they are taken apart.
   */
  private static boolean isWellFormed(String name) {
    int start = name.lastIndexOf('[') + 1;
    int semicolon = name.indexOf(';');
    return (start == 0 ? semicolon < 0 : name.charAt(0) == '[')
        && (semicolon < 0 || (semicolon == name.length() - 1 && semicolon > start + 1))
        && !name.startsWith("/", start == 0 ? 0 : start + 1)
        && !name.contains("//");
  }

  @ForceInline
  private static int idOf(VmThread thread, @Ref long mirror) {
    return thread.vm.methodArea.mirrors.classIdOf(mirror);
  }

  @ForceInline
  private static VmClass typeOf(VmThread thread, @Ref long mirror) {
    return thread.vm.methodArea.mirrors.classOf(mirror);
  }
}
