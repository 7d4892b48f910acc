package dev.inlay.runtime.methodarea;

import dev.inlay.runtime.GuestException;
import dev.inlay.runtime.classfile.ClassFile;
import dev.inlay.runtime.classfile.ClassFormatException;
import dev.inlay.runtime.code.Calls;
import dev.inlay.runtime.objects.Origins;
import dev.inlay.runtime.thread.Handle;
import dev.inlay.runtime.thread.VmThread;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** Derives classes from class files (JVMS 5.3.5). */
public final class ClassDefiner {
  private ClassDefiner() {}

  /**
   * Parses bytes that a guest supplied, and checks that they hold the class that it named. Only the
   * JDK's own classes go unchecked.
   */
  public static ClassFile parse(
      Loader loader, byte[] bytes, @Nullable String expectedName, String source) {
    boolean fromImage =
        loader.storage.isPermanent
            && expectedName != null
            && source.startsWith("jrt:/")
            && source.equals(loader.moduleOf(VmClass.packageOf(expectedName)).location);
    return parse(
        loader, bytes, expectedName, loader.isBoot() || loader.servesReflection || fromImage);
  }

  static ClassFile parse(
      Loader loader, byte[] bytes, @Nullable String expectedName, boolean isTrusted) {
    ClassFile.Checks checks =
        isTrusted
            ? ClassFile.Checks.TRUSTED
            : loader.methodArea.vm.options.enablePreview
                ? ClassFile.Checks.STRICT_WITH_PREVIEW
                : ClassFile.Checks.STRICT;
    ClassFile file;
    try {
      file = ClassFile.parse(bytes, checks, loader.methodArea.vm.jdk.release.classFileVersion());
    } catch (ClassFormatException e) {
      throw new GuestException(e.errorClass(), e.messageFor(expectedName));
    }
    if (expectedName != null && !expectedName.equals(file.name())) {
      throw GuestException.of(
          "NoClassDefFoundError", expectedName + " (wrong name: " + file.name() + ")");
    }
    return file;
  }

  /** Defines a class that its loader can then find by name. */
  public static VmClass define(
      VmThread thread, Loader loader, ClassFile file, Handle protectionDomain, String source) {
    if (file.name().startsWith("java/") && !loader.isPrivileged()) {
      throw GuestException.of(
          "SecurityException",
          "Prohibited package name: " + VmClass.packageOf(file.name()).replace('/', '.'));
    }
    VmClass earlier = loader.findLoaded(file.name());
    if (earlier != null) {
      throw duplicate(loader, earlier);
    }
    VmClass type = derive(thread, loader, loader.storage, file, file.name(), source);
    thread
        .vm
        .wellKnown()
        .classProtectionDomain
        .setRef(thread, type.mirror(), protectionDomain.get());
    if (loader.record(type) != type) {
      throw duplicate(loader, type);
    }
    if (!loader.isBoot()) {
      Calls.call(thread, thread.vm.wellKnown().addClass, loader.object, type);
    }
    return type;
  }

  /** Defines a hidden class. Unless it is strong, it can be unloaded before its loader. */
  public static VmClass defineHidden(
      VmThread thread, Loader loader, ClassFile file, String name, boolean strong, String source) {
    // No class file can name a class with a dot, so nothing can resolve to this one.
    long number = loader.methodArea.hiddenClassCount.incrementAndGet();
    String unique = name + ".0x0" + Long.toHexString(1L << 60 | number).substring(1);
    return deriveHidden(thread, loader, file, unique, strong, source);
  }

  /** Derives a hidden class whose name has its number already. */
  public static VmClass deriveHidden(
      VmThread thread,
      Loader loader,
      ClassFile file,
      String unique,
      boolean strong,
      String source) {
    if (strong) {
      return derive(thread, loader, loader.storage, file, unique, source);
    }
    ClassStorage storage = new ClassStorage(loader.methodArea, false);
    try {
      VmClass type = derive(thread, loader, storage, file, unique, source);
      // Nothing else refers to the class yet.
      storage.addHolder(thread.handle(type.mirror()).get());
      storage.complete();
      return type;
    } catch (GuestException e) {
      storage.unload();
      throw e;
    }
  }

  static VmClass derive(
      VmThread thread,
      Loader loader,
      ClassStorage storage,
      ClassFile file,
      String name,
      String source) {
    String superName = file.superName();
    VmClass superclass;
    List<VmClass> interfaces = new ArrayList<>();
    Derivation derivation = Derivation.begin(thread, loader, name, superName);
    try (derivation) {
      for (String interfaceName : file.interfaceNames()) {
        interfaces.add(loader.load(thread, interfaceName));
      }
      superclass = superName == null ? null : loader.load(thread, superName);
    }
    if (!loader.isBoot() || !source.startsWith("jrt:/")) {
      new Supertypes(loader, file, name).check(thread, superclass, interfaces);
    }
    if (!loader.isBoot() || !storage.isPermanent) {
      loader.methodArea.budget.charge(thread, storage, file);
    }
    VmClass type = VmClass.fromFile(loader, storage, file, name, superclass, interfaces);
    loader.methodArea.mirrors.create(thread, type);
    if (thread.vm.options.logClassLoading) {
      thread.vm.options.log.println("[class,load] " + type.externalName() + " source: " + source);
    }
    return type;
  }

  private static GuestException duplicate(Loader loader, VmClass type) {
    return GuestException.of(
        "LinkageError",
        ("loader " + Origins.nameOf(loader) + " attempted duplicate " + type.sort())
            + (" definition for " + type + ". (" + Origins.withParent(type) + ")"));
  }
}
