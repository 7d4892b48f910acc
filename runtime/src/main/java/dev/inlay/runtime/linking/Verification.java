package dev.inlay.runtime.linking;

import dev.inlay.runtime.GuestException;
import dev.inlay.runtime.classfile.ClassFile;
import dev.inlay.runtime.methodarea.VmClass;
import dev.inlay.runtime.objects.ReleaseErrors;
import dev.inlay.runtime.thread.VmThread;
import dev.inlay.runtime.verifier.LoadedClass;
import dev.inlay.runtime.verifier.Verifier;
import dev.inlay.runtime.verifier.VerifyException;
import org.jspecify.annotations.Nullable;

/** A class as the verifier sees it (JVMS 5.4.1). Classes are loaded on the given thread. */
final class Verification implements LoadedClass {
  private final VmThread thread;
  private final VmClass type;

  private Verification(VmThread thread, VmClass type) {
    this.thread = thread;
    this.type = type;
  }

  static void verify(VmThread thread, VmClass type) {
    try {
      Verifier.verify(new Verification(thread, type));
    } catch (VerifyException e) {
      throw new GuestException(e.errorClass(), e.getMessage());
    }
  }

  @Override
  public ClassFile classFile() {
    return type.file();
  }

  @Override
  public @Nullable LoadedClass superclass() {
    return type.superclass == null ? null : new Verification(thread, type.superclass);
  }

  @Override
  public boolean isHidden() {
    return type.isHidden();
  }

  @Override
  public boolean refusesFinalJsr() {
    return ReleaseErrors.refusesFinalJsr(type);
  }

  @Override
  public boolean isInSamePackage(LoadedClass other) {
    return type.isInSamePackage(((Verification) other).type);
  }

  @Override
  public LoadedClass load(String name) {
    return new Verification(thread, type.loader.load(thread, name));
  }

  @Override
  public boolean equals(@Nullable Object other) {
    return other instanceof Verification view && view.type == type;
  }

  @Override
  public int hashCode() {
    return type.id;
  }
}
