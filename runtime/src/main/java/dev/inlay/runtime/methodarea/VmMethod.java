package dev.inlay.runtime.methodarea;

import dev.inlay.runtime.classfile.AccessFlags;
import dev.inlay.runtime.classfile.CodeAttribute;
import dev.inlay.runtime.classfile.MethodInfo;
import org.jspecify.annotations.Nullable;

/** A method of a loaded class, or one that the machine made up for its own use. */
public final class VmMethod {
  public static final int NO_VTABLE_INDEX = -1;

  public final VmClass holder;
  public final String name;
  public final String descriptor;
  public final int accessFlags;
  public final int id;

  /** The declaration, or null for a method that the machine made up. */
  public final @Nullable MethodInfo info;

  /** What the execution engine keeps for this method. The runtime never looks inside. */
  public volatile @Nullable Object engineState;

  int vtableIndex = NO_VTABLE_INDEX;
  volatile Selection.@Nullable ReceiverCheck receiverCheck;

  boolean overridden;
  boolean keepsBytecode;

  private @Nullable Signature signature;
  private byte hidden;
  private @Nullable String fullName;

  VmMethod(
      VmClass holder, String name, String descriptor, int accessFlags, @Nullable MethodInfo info) {
    this.holder = holder;
    this.name = name;
    this.descriptor = descriptor;
    this.accessFlags = accessFlags;
    this.info = info;
    this.id = holder.loader.methodArea.methods.add(this);
  }

  public int vtableIndex() {
    return vtableIndex;
  }

  /** Whether a class that overrides this method has been loaded. */
  public boolean isOverridden() {
    return overridden;
  }

  /** Whether it comes from {@link VmClass#ownBytecode}, so that no host method may replace it. */
  public boolean keepsBytecode() {
    return keepsBytecode;
  }

  /** The kinds of the arguments, with the receiver first, and of the result. */
  public Signature signature() {
    Signature parsed = signature;
    if (parsed == null) {
      parsed = Signature.of(descriptor, !isStatic());
      signature = parsed;
    }
    return parsed;
  }

  public @Nullable CodeAttribute code() {
    return info == null ? null : info.code();
  }

  public boolean is(int accessFlag) {
    return (accessFlags & accessFlag) != 0;
  }

  public boolean isStatic() {
    return is(AccessFlags.ACC_STATIC);
  }

  public boolean isPrivate() {
    return is(AccessFlags.ACC_PRIVATE);
  }

  public boolean isAbstract() {
    return is(AccessFlags.ACC_ABSTRACT);
  }

  public boolean isNative() {
    return is(AccessFlags.ACC_NATIVE);
  }

  public boolean isSynchronized() {
    return is(AccessFlags.ACC_SYNCHRONIZED) && !name.equals("<clinit>");
  }

  public boolean isConstructor() {
    return name.equals("<init>");
  }

  /** Whether every call reaches this method, whatever the receiver. */
  public boolean isStaticallyBound() {
    return is(AccessFlags.ACC_STATIC | AccessFlags.ACC_PRIVATE | AccessFlags.ACC_FINAL)
        || (holder.isFinal() && !isAbstract())
        || isConstructor();
  }

  /** Whether the JDK marked this method; other classes' annotations mean nothing to the machine. */
  public boolean hasJdkAnnotation(String annotationDescriptor) {
    return info != null && holder.isPrivileged && info.hasAnnotation(annotationDescriptor);
  }

  /** Whether stack traces leave this method out. */
  public boolean isHidden() {
    if (hidden == 0) {
      boolean yes = holder.isHidden() || hasJdkAnnotation("Ljdk/internal/vm/annotation/Hidden;");
      hidden = (byte) (yes ? 1 : -1);
    }
    return hidden > 0;
  }

  /** The method as error messages show it, such as {@code int java.lang.Math.abs(int)}. */
  public String externalName() {
    return Signature.external(holder.externalName() + "." + name, descriptor);
  }

  @Override
  public String toString() {
    // Listeners ask at every deoptimisation.
    String text = fullName;
    if (text == null) {
      text = holder.externalName() + "." + name + descriptor;
      fullName = text;
    }
    return text;
  }
}
