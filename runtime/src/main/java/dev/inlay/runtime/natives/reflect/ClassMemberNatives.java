package dev.inlay.runtime.natives.reflect;

import dev.inlay.runtime.classfile.AccessFlags;
import dev.inlay.runtime.classfile.RecordComponent;
import dev.inlay.runtime.code.Calls;
import dev.inlay.runtime.methodarea.VmClass;
import dev.inlay.runtime.methodarea.VmField;
import dev.inlay.runtime.methodarea.VmMethod;
import dev.inlay.runtime.natives.binding.Native;
import dev.inlay.runtime.natives.binding.NativesOf;
import dev.inlay.runtime.natives.binding.Releases;
import dev.inlay.runtime.objects.GuestArrays;
import dev.inlay.runtime.thread.Handle;
import dev.inlay.runtime.thread.VmThread;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** What a class file declares: members, record components, signature and annotations. */
@NativesOf("java/lang/Class")
public final class ClassMemberNatives {
  private ClassMemberNatives() {}

  @Native
  public static Handle getDeclaredFields0(VmThread thread, VmClass type, boolean publicOnly) {
    type.initialization.link(thread);
    List<VmField> fields = new ArrayList<>();
    for (VmField field : type.fields) {
      if (field.info != null
          && (!publicOnly || (field.accessFlags & AccessFlags.ACC_PUBLIC) != 0)) {
        fields.add(field);
      }
    }
    Handle array = GuestArrays.of(thread, thread.bootClass(ReflectedMembers.FIELD), fields.size());
    for (int i = 0; i < fields.size(); i++) {
      GuestArrays.setRef(thread, array, i, ReflectedMembers.reflect(thread, fields.get(i)));
    }
    return array;
  }

  @Native
  public static Handle getDeclaredMethods0(VmThread thread, VmClass type, boolean publicOnly) {
    return executables(thread, type, publicOnly, ReflectedMembers.METHOD);
  }

  @Native
  public static Handle getDeclaredConstructors0(VmThread thread, VmClass type, boolean publicOnly) {
    return executables(thread, type, publicOnly, ReflectedMembers.CONSTRUCTOR);
  }

  @Native
  public static @Nullable Handle getRecordComponents0(VmThread thread, VmClass type) {
    List<RecordComponent> components = type.hasFile() ? type.file().recordComponents() : null;
    if (components == null) {
      return null;
    }
    VmClass componentClass = thread.bootClass(ReflectedMembers.RECORD_COMPONENT);
    Handle array = GuestArrays.of(thread, componentClass, components.size());
    for (int i = 0; i < components.size(); i++) {
      GuestArrays.setRef(
          thread, array, i, ReflectedMembers.reflect(thread, type, components.get(i)));
    }
    return array;
  }

  @Native
  public static @Nullable String getGenericSignature0(VmClass type) {
    return type.hasFile() ? type.file().signature() : null;
  }

  @Native
  public static byte @Nullable [] getRawAnnotations(VmClass type) {
    return type.hasFile() ? type.file().annotations() : null;
  }

  @Native
  public static byte @Nullable [] getRawTypeAnnotations(VmClass type) {
    return type.hasFile() ? type.file().typeAnnotations() : null;
  }

  @Native
  public static @Nullable Handle getConstantPool(VmThread thread, VmClass type) {
    if (!type.hasFile()) {
      return null;
    }
    VmClass poolClass = thread.bootClass("jdk/internal/reflect/ConstantPool");
    Handle pool = Calls.construct(thread, poolClass, "()V");
    poolClass.field("constantPoolOop").setRef(thread, pool, type.mirror());
    return pool;
  }

  /** The minor version, and below it the major. */
  @Native
  @Releases(from = 21)
  public static int getClassFileVersion0(VmThread thread, VmClass type) {
    return type.hasFile()
        ? type.file().minorVersion() << Short.SIZE | type.file().majorVersion()
        : thread.vm.jdk.release.classFileVersion();
  }

  @Native
  @Releases(from = 21)
  public static int getClassAccessFlagsRaw0(VmClass type) {
    return type.accessFlags;
  }

  private static Handle executables(
      VmThread thread, VmClass type, boolean publicOnly, String elementClass) {
    type.initialization.link(thread);
    List<VmMethod> methods = new ArrayList<>();
    for (VmMethod method : type.methods) {
      if (method.isConstructor() == elementClass.equals(ReflectedMembers.CONSTRUCTOR)
          && !method.name.equals("<clinit>")
          && (!publicOnly || method.is(AccessFlags.ACC_PUBLIC))) {
        methods.add(method);
      }
    }
    Handle array = GuestArrays.of(thread, thread.bootClass(elementClass), methods.size());
    for (int i = 0; i < methods.size(); i++) {
      GuestArrays.setRef(thread, array, i, ReflectedMembers.reflect(thread, methods.get(i)));
    }
    return array;
  }
}
