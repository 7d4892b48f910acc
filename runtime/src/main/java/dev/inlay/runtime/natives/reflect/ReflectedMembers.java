package dev.inlay.runtime.natives.reflect;

import dev.inlay.runtime.classfile.Descriptors;
import dev.inlay.runtime.classfile.FieldInfo;
import dev.inlay.runtime.classfile.MethodInfo;
import dev.inlay.runtime.classfile.RecordComponent;
import dev.inlay.runtime.memory.Ref;
import dev.inlay.runtime.methodarea.VmClass;
import dev.inlay.runtime.methodarea.VmField;
import dev.inlay.runtime.methodarea.VmMethod;
import dev.inlay.runtime.objects.Allocation;
import dev.inlay.runtime.objects.GuestArrays;
import dev.inlay.runtime.thread.Handle;
import dev.inlay.runtime.thread.HandleScope;
import dev.inlay.runtime.thread.VmThread;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/**
 * Converts between members and the objects of {@code java.lang.reflect} that stand for them. Such
 * an object names its member by class and slot, the member's position in its class file.
 */
public final class ReflectedMembers {
  static final String FIELD = "java/lang/reflect/Field";
  static final String METHOD = "java/lang/reflect/Method";
  static final String CONSTRUCTOR = "java/lang/reflect/Constructor";
  static final String RECORD_COMPONENT = "java/lang/reflect/RecordComponent";

  // The flags that tables 4.5-A and 4.6-A of the JVMS define.
  private static final int FIELD_MODIFIERS = 0x50df;
  private static final int METHOD_MODIFIERS = 0x1dff;

  private ReflectedMembers() {}

  /** The field that a {@code Field} stands for. */
  public static VmField fieldOf(VmThread thread, @Ref long field) {
    return holderOf(thread, field).fields.get(slotOf(thread, field));
  }

  /** The method that a {@code Method} or a {@code Constructor} stands for. */
  public static VmMethod methodOf(VmThread thread, @Ref long executable) {
    return holderOf(thread, executable).methods.get(slotOf(thread, executable));
  }

  public static int modifiers(VmField field) {
    return field.accessFlags & FIELD_MODIFIERS;
  }

  public static int modifiers(VmMethod method) {
    return method.accessFlags & METHOD_MODIFIERS;
  }

  static @Ref long reflect(VmThread thread, VmField field) {
    FieldInfo info = Objects.requireNonNull(field.info);
    try (HandleScope scope = thread.handleScope()) {
      Builder object = new Builder(thread, scope, FIELD, field.holder);
      object.setInt("slot", field.holder.fields.indexOf(field));
      object.setInt("modifiers", modifiers(field));
      object.setInt("trustedFinal", field.isTrustedFinal() ? 1 : 0);
      object.setName(field.name);
      object.setType("type", field.descriptor);
      object.setDeclaration(info.signature(), info.annotations());
      return object.get();
    }
  }

  static @Ref long reflect(VmThread thread, VmMethod method) {
    MethodInfo info = Objects.requireNonNull(method.info);
    VmClass holder = method.holder;
    List<VmClass> parameters = new ArrayList<>();
    for (String parameter : Descriptors.parameterTypes(method.descriptor)) {
      parameters.add(holder.loader.loadType(thread, parameter));
    }
    List<VmClass> exceptions = new ArrayList<>();
    for (int index : info.exceptionIndices()) {
      exceptions.add(holder.loader.load(thread, holder.file().constantPool().className(index)));
    }
    try (HandleScope scope = thread.handleScope()) {
      Builder object =
          new Builder(thread, scope, method.isConstructor() ? CONSTRUCTOR : METHOD, holder);
      object.setInt("slot", holder.methods.indexOf(method));
      object.setInt("modifiers", modifiers(method));
      object.setRef("parameterTypes", GuestArrays.ofMirrors(thread, parameters).get());
      object.setRef("exceptionTypes", GuestArrays.ofMirrors(thread, exceptions).get());
      object.setDeclaration(info.signature(), info.annotations());
      object.setBytes("parameterAnnotations", info.parameterAnnotations());
      if (!method.isConstructor()) {
        object.setName(method.name);
        object.setType("returnType", Descriptors.returnType(method.descriptor));
        object.setBytes("annotationDefault", info.annotationDefault());
      }
      return object.get();
    }
  }

  static @Ref long reflect(VmThread thread, VmClass holder, RecordComponent component) {
    try (HandleScope scope = thread.handleScope()) {
      Builder object = new Builder(thread, scope, RECORD_COMPONENT, holder);
      object.setName(component.name());
      object.setType("type", component.descriptor());
      VmMethod accessor =
          holder.findDeclaredMethod(component.name(), "()" + component.descriptor());
      if (accessor != null) {
        object.setRef("accessor", reflect(thread, accessor));
      }
      object.setDeclaration(component.signature(), component.annotations());
      object.setBytes("typeAnnotations", component.typeAnnotations());
      return object.get();
    }
  }

  private static VmClass holderOf(VmThread thread, @Ref long member) {
    return thread.vm.methodArea.mirrors.classOf(
        thread.classOf(member).field("clazz").getRef(member));
  }

  private static int slotOf(VmThread thread, @Ref long member) {
    return thread.classOf(member).field("slot").getInt(member);
  }

  /**
   * Fills in a new object by field name; the four classes use the same names for the same things.
   */
  private static final class Builder {
    private final VmThread thread;
    private final VmClass type;
    private final VmClass holder;
    private final Handle object;

    Builder(VmThread thread, HandleScope scope, String className, VmClass holder) {
      this.thread = thread;
      this.holder = holder;
      this.type = thread.bootClass(className);
      type.initialize(thread);
      this.object = scope.handle(Allocation.newInstance(thread, type));
      setRef("clazz", holder.mirror());
    }

    @Ref
    long get() {
      return object.get();
    }

    void setInt(String field, int value) {
      type.field(field).setInt(object.get(), value);
    }

    void setRef(String field, @Ref long value) {
      type.field(field).setRef(thread, object, value);
    }

    /** The JDK compares the names of members by identity. */
    void setName(String name) {
      setRef("name", thread.vm.stringTable.intern(thread, name));
    }

    void setType(String field, String descriptor) {
      setRef(field, holder.loader.loadType(thread, descriptor).mirror());
    }

    void setBytes(String field, byte @Nullable [] bytes) {
      if (bytes != null) {
        setRef(field, GuestArrays.ofBytes(thread, bytes));
      }
    }

    void setDeclaration(@Nullable String signature, byte @Nullable [] annotations) {
      if (signature != null) {
        setRef("signature", thread.vm.stringTable.intern(thread, signature));
      }
      setBytes("annotations", annotations);
    }
  }
}
