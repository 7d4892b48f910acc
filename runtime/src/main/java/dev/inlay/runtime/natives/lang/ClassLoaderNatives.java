package dev.inlay.runtime.natives.lang;

import dev.inlay.runtime.GuestException;
import dev.inlay.runtime.classfile.ClassFile;
import dev.inlay.runtime.linking.Access;
import dev.inlay.runtime.memory.Memory;
import dev.inlay.runtime.methodarea.ClassDefiner;
import dev.inlay.runtime.methodarea.Loader;
import dev.inlay.runtime.methodarea.VmClass;
import dev.inlay.runtime.methodarea.WellKnown;
import dev.inlay.runtime.natives.binding.Native;
import dev.inlay.runtime.natives.binding.NativesOf;
import dev.inlay.runtime.objects.GuestArrays;
import dev.inlay.runtime.thread.Handle;
import dev.inlay.runtime.thread.VmThread;
import org.jspecify.annotations.Nullable;

/** Defining classes, and finding those that are defined. */
@NativesOf("java/lang/ClassLoader")
public final class ClassLoaderNatives {
  // The flags of Lookup.defineHiddenClass.
  private static final int NESTMATE = 1;
  private static final int HIDDEN = 2;
  private static final int STRONG = 4;

  private ClassLoaderNatives() {}

  @Native
  public static VmClass defineClass0(
      VmThread thread,
      Handle classLoader,
      VmClass lookup,
      @Nullable String name,
      Handle bytes,
      int offset,
      int length,
      Handle domain,
      boolean initialize,
      int flags,
      Handle classData) {
    Loader loader = thread.vm.methodArea.loaderOf(classLoader.get());
    byte[] content = GuestArrays.toBytes(bytes.nonNull(), offset, length);
    String source = lookup.externalName();
    VmClass type;
    if ((flags & HIDDEN) == 0) {
      type = define(thread, classLoader, name, content, domain, source);
    } else {
      VmClass host = (flags & NESTMATE) == 0 ? null : Access.nestHost(thread, lookup);
      ClassFile file = ClassDefiner.parse(loader, content, null, source);
      String hiddenName = name == null ? file.name() : name.replace('.', '/');
      type =
          ClassDefiner.defineHidden(
              thread, loader, file, hiddenName, (flags & STRONG) != 0, source);
      Handle mirror = thread.handle(type.mirror());
      type.nestHost = host == null ? type : host;
      type.storage.keepAlive(host == null ? type : host);
      WellKnown known = thread.vm.wellKnown();
      known.classProtectionDomain.setRef(thread, mirror, domain.get());
      known.classClass.field("classData").setRef(thread, mirror, classData.get());
    }
    if (initialize) {
      type.initialize(thread);
    } else {
      type.initialization.link(thread);
    }
    return type;
  }

  @Native
  public static VmClass defineClass1(
      VmThread thread,
      Handle classLoader,
      @Nullable String name,
      Handle bytes,
      int offset,
      int length,
      Handle domain,
      @Nullable String source) {
    byte[] content = GuestArrays.toBytes(bytes.nonNull(), offset, length);
    return define(thread, classLoader, name, content, domain, source);
  }

  @Native
  public static VmClass defineClass2(
      VmThread thread,
      Handle classLoader,
      @Nullable String name,
      Handle directBuffer,
      int offset,
      int length,
      Handle domain,
      @Nullable String source) {
    VmClass buffer = thread.bootClass("java/nio/Buffer");
    int capacity = buffer.field("capacity").getInt(directBuffer.nonNull());
    if (offset < 0 || length < 0 || length > capacity - offset) {
      throw GuestException.of("ArrayIndexOutOfBoundsException", null);
    }
    byte[] content = new byte[length];
    Memory.read(buffer.field("address").get(directBuffer.get()) + offset, content, 0, length);
    return define(thread, classLoader, name, content, domain, source);
  }

  @Native
  public static @Nullable VmClass findBootstrapClass(VmThread thread, @Nullable String name) {
    return name == null
        ? null
        : thread.vm.methodArea.bootLoader.find(thread, name.replace('.', '/'));
  }

  @Native
  public static @Nullable VmClass findLoadedClass0(
      VmThread thread, Handle self, @Nullable String name) {
    Loader loader = thread.vm.methodArea.loaderOf(self.get());
    return name == null ? null : loader.findLoaded(name.replace('.', '/'));
  }

  @Native
  public static Handle retrieveDirectives(VmThread thread) {
    return new Assertions(thread.vm.options.assertionOptions).toDirectives(thread);
  }

  /** Defines an ordinary class. The name has dots or slashes. */
  public static VmClass define(
      VmThread thread,
      Handle classLoader,
      @Nullable String name,
      byte[] content,
      Handle domain,
      @Nullable String source) {
    Loader loader = thread.vm.methodArea.loaderOf(classLoader.get());
    String origin = source == null ? "defineClass" : source;
    ClassFile file =
        ClassDefiner.parse(loader, content, name == null ? null : name.replace('.', '/'), origin);
    return ClassDefiner.define(thread, loader, file, domain, origin);
  }
}
