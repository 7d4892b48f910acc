package dev.inlay.runtime.objects;

import dev.inlay.runtime.GuestException;
import dev.inlay.runtime.classfile.Opcodes;
import dev.inlay.runtime.jdk.Release;
import dev.inlay.runtime.methodarea.Signature;
import dev.inlay.runtime.methodarea.VmClass;
import dev.inlay.runtime.methodarea.VmMethod;
import dev.inlay.runtime.methodarea.VmModule;
import java.util.Objects;

/** The errors whose class or words HotSpot changed from one supported release to the next. */
public final class ReleaseErrors {
  /** Why a class may not extend a sealed one (JVMS 5.3.5). */
  public enum Sealing {
    OTHER_MODULE,
    OTHER_PACKAGE,
    NOT_LISTED
  }

  private ReleaseErrors() {}

  public static GuestException noSuchField(VmClass owner, String name, String descriptor) {
    String field = "'" + Signature.externalType(descriptor) + " " + name + "'";
    return GuestException.of(
        "NoSuchFieldError",
        isAtLeast(owner, Release.JDK_21)
            ? "Class " + owner + " does not have member field " + field
            : name);
  }

  /** For a native method with no body. Reflection can reach a signature-polymorphic one. */
  public static GuestException unbound(VmMethod method) {
    return isAtLeast(method.holder, Release.JDK_25)
            && method.holder.name.equals("java/lang/invoke/VarHandle")
        ? GuestException.of(
            "UnsupportedOperationException",
            "VarHandle access mode methods cannot be invoked reflectively")
        : GuestException.of("UnsatisfiedLinkError", "'" + method.externalName() + "'");
  }

  /** For a class, not yet derived, that names {@code sealed} as a direct supertype. */
  public static GuestException notPermitted(
      Sealing reason, String name, boolean isInterface, VmModule module, VmClass sealed) {
    String verb = !sealed.isInterface() ? "inherit from" : isInterface ? "extend" : "implement";
    String sort = sealed.isInterface() ? "interface" : "class";
    return GuestException.of(
        "IncompatibleClassChangeError",
        isAtLeast(sealed, Release.JDK_25)
            ? explain(reason, name, module, sealed)
            : "class " + name + " cannot " + verb + " sealed " + sort + " " + sealed);
  }

  /** Whether this call of an unimplemented interface method may get the short message. */
  public static boolean namesOnlyTheMethod(VmClass receiver, int opcode) {
    return opcode == Opcodes.INVOKEVIRTUAL
        || (opcode == Opcodes.INVOKEINTERFACE && isAtLeast(receiver, Release.JDK_25));
  }

  /** Whether code that ends in a {@code jsr} fails to link, even if that is never reached. */
  public static boolean refusesFinalJsr(VmClass type) {
    return !isAtLeast(type, Release.JDK_21);
  }

  private static String explain(Sealing reason, String name, VmModule module, VmClass sealed) {
    String own = Origins.nameOf(module.loader);
    String other = Origins.nameOf(sealed.loader);
    return switch (reason) {
      case OTHER_MODULE ->
          ("Failed same module check: subclass " + name + inModule(module) + own)
              + (", and sealed class " + sealed + inModule(sealed.module) + other);
      case OTHER_PACKAGE ->
          ("Failed same package check: non-public subclass " + name + inPackage(name) + own)
              + (", and sealed class " + sealed + inPackage(sealed.externalName()) + other);
      case NOT_LISTED ->
          ("Failed listed permitted subclass check: class " + name)
              + (" is not a permitted subclass of " + sealed);
    };
  }

  private static String inModule(VmModule module) {
    return " is in module '"
        + Objects.requireNonNullElse(module.name, "unnamed module")
        + "' with loader ";
  }

  private static String inPackage(String className) {
    int dot = className.lastIndexOf('.');
    String name = dot < 0 ? "unnamed" : className.substring(0, dot).replace('.', '/');
    return " is in package '" + name + "' with classloader ";
  }

  private static boolean isAtLeast(VmClass type, Release release) {
    return type.loader.methodArea.vm.jdk.release.feature >= release.feature;
  }
}
