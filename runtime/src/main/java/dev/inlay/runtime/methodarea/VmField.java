package dev.inlay.runtime.methodarea;

import dev.inlay.runtime.classfile.AccessFlags;
import dev.inlay.runtime.classfile.FieldInfo;
import dev.inlay.runtime.classfile.Versions;
import dev.inlay.runtime.heap.CardTable;
import dev.inlay.runtime.memory.Address;
import dev.inlay.runtime.memory.Memory;
import dev.inlay.runtime.memory.Ref;
import dev.inlay.runtime.thread.Handle;
import dev.inlay.runtime.thread.VmThread;
import org.jspecify.annotations.Nullable;

/** A field of a loaded class. The accessors take the object, or the mirror for a static. */
public final class VmField {
  public final VmClass holder;
  public final String name;
  public final String descriptor;
  public final Kind kind;
  public final int accessFlags;

  /** The declaration, or null for an injected field. */
  public final @Nullable FieldInfo info;

  private int offset;

  private VmField(
      VmClass holder, String name, String descriptor, int accessFlags, @Nullable FieldInfo info) {
    this.holder = holder;
    this.name = name;
    this.descriptor = descriptor;
    this.kind = Kind.of(descriptor);
    this.accessFlags = accessFlags;
    this.info = info;
  }

  static VmField declared(VmClass holder, FieldInfo info) {
    return new VmField(holder, info.name(), info.descriptor(), info.accessFlags(), info);
  }

  static VmField injected(VmClass holder, String name, String descriptor) {
    return new VmField(holder, name, descriptor, AccessFlags.ACC_PRIVATE, null);
  }

  public int offset() {
    return offset;
  }

  void setOffset(int offset) {
    this.offset = offset;
  }

  public @Address long staticAddress() {
    return holder.mirror() + offset;
  }

  public boolean isStatic() {
    return (accessFlags & AccessFlags.ACC_STATIC) != 0;
  }

  public boolean isFinal() {
    return (accessFlags & AccessFlags.ACC_FINAL) != 0;
  }

  public boolean isVolatile() {
    return (accessFlags & AccessFlags.ACC_VOLATILE) != 0;
  }

  /** Whether not even reflection may change this field once it is set. */
  public boolean isTrustedFinal() {
    return isFinal() && (isStatic() || holder.isHidden() || holder.isRecord());
  }

  /** Before Java 9, any method of a class could assign its final fields. */
  public boolean isSetOnlyByConstructors() {
    return isFinal() && holder.file().majorVersion() >= Versions.JAVA_9;
  }

  /** The value, as the bits that a frame's slot would hold. */
  public long get(@Ref long object) {
    return kind.load(object + offset);
  }

  public void set(VmThread thread, @Ref long object, long bits) {
    if (kind == Kind.REFERENCE) {
      setRef(thread, object, bits);
    } else {
      kind.store(object + offset, bits);
    }
  }

  public @Ref long getRef(@Ref long object) {
    return Memory.getLong(object + offset);
  }

  /** Evaluate an allocating {@code value} before {@code object}, or that would be stale. */
  public void setRef(VmThread thread, @Ref long object, @Ref long value) {
    Memory.putLong(object + offset, value);
    CardTable.mark(thread.cardTableBias, object + offset);
  }

  /** Reads the handle only now, so {@code value} may come straight from an allocation. */
  public void setRef(VmThread thread, Handle object, @Ref long value) {
    setRef(thread, object.get(), value);
  }

  /** Reads a field of any type up to {@code int}. */
  public int getInt(@Ref long object) {
    return (int) get(object);
  }

  /** Writes a field of any type up to {@code int}. */
  public void setInt(@Ref long object, int value) {
    kind.store(object + offset, value);
  }

  public void setLong(@Ref long object, long value) {
    Memory.putLong(object + offset, value);
  }

  @Override
  public String toString() {
    return holder.externalName() + "." + name;
  }
}
