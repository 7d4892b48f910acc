package dev.inlay.runtime.natives.reflect;

import dev.inlay.runtime.GuestException;
import dev.inlay.runtime.classfile.ConstantPool;
import dev.inlay.runtime.linking.Resolution;
import dev.inlay.runtime.memory.Ref;
import dev.inlay.runtime.methodarea.VmClass;
import dev.inlay.runtime.natives.binding.Native;
import dev.inlay.runtime.natives.binding.NativesOf;
import dev.inlay.runtime.objects.GuestArrays;
import dev.inlay.runtime.thread.Handle;
import dev.inlay.runtime.thread.VmThread;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * Reads a class's constant pool, chiefly to parse annotations. The class's mirror names the pool.
 */
@NativesOf("jdk/internal/reflect/ConstantPool")
public final class ConstantPoolNatives {
  private ConstantPoolNatives() {}

  @Native
  public static int getSize0(VmClass type) {
    return type.file().constantPool().size();
  }

  @Native
  public static byte getTagAt0(VmClass type, int index) {
    if (index <= 0 || index >= getSize0(type)) {
      throw GuestException.of("IllegalArgumentException", "Constant pool index out of bounds");
    }
    return (byte) type.file().constantPool().tag(index);
  }

  @Native
  public static int getIntAt0(VmClass type, int index) {
    return checked(type, index, ConstantPool.INTEGER).intBits(index);
  }

  @Native
  public static long getLongAt0(VmClass type, int index) {
    return checked(type, index, ConstantPool.LONG).longBits(index);
  }

  @Native
  public static float getFloatAt0(VmClass type, int index) {
    return Float.intBitsToFloat(checked(type, index, ConstantPool.FLOAT).intBits(index));
  }

  @Native
  public static double getDoubleAt0(VmClass type, int index) {
    return Double.longBitsToDouble(checked(type, index, ConstantPool.DOUBLE).longBits(index));
  }

  @Native
  public static @Ref long getStringAt0(VmThread thread, VmClass type, int index) {
    checked(type, index, ConstantPool.STRING);
    return type.constantPool().loadConstant(thread, index);
  }

  @Native("getUTF8At0")
  public static String getUtf8At0(VmClass type, int index) {
    return checked(type, index, ConstantPool.UTF8).utf8(index);
  }

  @Native
  public static VmClass getClassAt0(VmThread thread, VmClass type, int index) {
    checked(type, index, ConstantPool.CLASS);
    return type.constantPool().resolveClass(thread, index);
  }

  @Native
  public static @Nullable VmClass getClassAtIfLoaded0(VmClass type, int index) {
    String name = checked(type, index, ConstantPool.CLASS).className(index);
    return index == type.file().thisClassIndex() ? type : type.loader.findLoaded(name);
  }

  @Native
  public static int getClassRefIndexAt0(VmClass type, int index) {
    return checkedMember(type, index).classIndex(index);
  }

  @Native
  public static @Ref long getFieldAt0(VmThread thread, VmClass type, int index) {
    checked(type, index, ConstantPool.FIELDREF);
    return ReflectedMembers.reflect(thread, type.constantPool().resolveField(thread, index));
  }

  @Native
  public static @Ref long getFieldAtIfLoaded0(VmThread thread, VmClass type, int index) {
    return isOwnerLoaded(type, index) ? getFieldAt0(thread, type, index) : 0;
  }

  @Native
  public static @Ref long getMethodAt0(VmThread thread, VmClass type, int index) {
    boolean onInterface = getTagAt0(type, index) == ConstantPool.INTERFACE_METHODREF;
    ConstantPool pool =
        checked(
            type, index, onInterface ? ConstantPool.INTERFACE_METHODREF : ConstantPool.METHODREF);
    VmClass owner = getClassAt0(thread, type, pool.classIndex(index));
    return ReflectedMembers.reflect(
        thread,
        Resolution.resolveMethod(
            thread,
            null,
            owner,
            onInterface,
            pool.memberName(index),
            pool.memberDescriptor(index)));
  }

  @Native
  public static @Ref long getMethodAtIfLoaded0(VmThread thread, VmClass type, int index) {
    return isOwnerLoaded(type, index) ? getMethodAt0(thread, type, index) : 0;
  }

  @Native
  public static Handle getMemberRefInfoAt0(VmThread thread, VmClass type, int index) {
    ConstantPool pool = checkedMember(type, index);
    String owner = pool.className(pool.classIndex(index));
    return GuestArrays.ofStrings(
        thread, List.of(owner, pool.memberName(index), pool.memberDescriptor(index)));
  }

  @Native
  public static int getNameAndTypeRefIndexAt0(VmClass type, int index) {
    boolean isCallSite = getTagAt0(type, index) == ConstantPool.INVOKE_DYNAMIC;
    return (isCallSite ? type.file().constantPool() : checkedMember(type, index))
        .nameAndTypeIndex(index);
  }

  @Native
  public static Handle getNameAndTypeRefInfoAt0(VmThread thread, VmClass type, int index) {
    ConstantPool pool = checked(type, index, ConstantPool.NAME_AND_TYPE);
    return GuestArrays.ofStrings(thread, List.of(pool.name(index), pool.descriptor(index)));
  }

  private static boolean isOwnerLoaded(VmClass type, int index) {
    return getClassAtIfLoaded0(type, getClassRefIndexAt0(type, index)) != null;
  }

  private static ConstantPool checkedMember(VmClass type, int index) {
    int tag = getTagAt0(type, index);
    boolean isMethod = tag == ConstantPool.METHODREF || tag == ConstantPool.INTERFACE_METHODREF;
    return checked(type, index, isMethod ? tag : ConstantPool.FIELDREF);
  }

  private static ConstantPool checked(VmClass type, int index, int tag) {
    if (getTagAt0(type, index) != tag) {
      throw GuestException.of("IllegalArgumentException", "Wrong type at constant pool index");
    }
    return type.file().constantPool();
  }
}
