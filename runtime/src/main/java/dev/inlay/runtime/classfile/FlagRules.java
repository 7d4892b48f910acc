package dev.inlay.runtime.classfile;

import static dev.inlay.runtime.classfile.AccessFlags.ACC_ABSTRACT;
import static dev.inlay.runtime.classfile.AccessFlags.ACC_ANNOTATION;
import static dev.inlay.runtime.classfile.AccessFlags.ACC_BRIDGE;
import static dev.inlay.runtime.classfile.AccessFlags.ACC_ENUM;
import static dev.inlay.runtime.classfile.AccessFlags.ACC_FINAL;
import static dev.inlay.runtime.classfile.AccessFlags.ACC_INTERFACE;
import static dev.inlay.runtime.classfile.AccessFlags.ACC_MODULE;
import static dev.inlay.runtime.classfile.AccessFlags.ACC_NATIVE;
import static dev.inlay.runtime.classfile.AccessFlags.ACC_PRIVATE;
import static dev.inlay.runtime.classfile.AccessFlags.ACC_PROTECTED;
import static dev.inlay.runtime.classfile.AccessFlags.ACC_PUBLIC;
import static dev.inlay.runtime.classfile.AccessFlags.ACC_STATIC;
import static dev.inlay.runtime.classfile.AccessFlags.ACC_STRICT;
import static dev.inlay.runtime.classfile.AccessFlags.ACC_SUPER;
import static dev.inlay.runtime.classfile.AccessFlags.ACC_SYNCHRONIZED;
import static dev.inlay.runtime.classfile.AccessFlags.ACC_TRANSIENT;
import static dev.inlay.runtime.classfile.AccessFlags.ACC_VOLATILE;

import java.util.Locale;

/**
 * The legal combinations of access flags (JVMS 4.1, 4.5, 4.6). Classes older than Java 5 are
 * excused from the rules that their compilers broke.
 */
final class FlagRules {
  private static final int VISIBILITY = ACC_PUBLIC | ACC_PRIVATE | ACC_PROTECTED;

  private FlagRules() {}

  static void checkClass(int declared, int version) {
    if (version >= Versions.JAVA_9 && (declared & ACC_MODULE) != 0) {
      throw new ClassFormatException(
          "java/lang/NoClassDefFoundError",
          "",
          " is not a class because access_flag ACC_MODULE is set");
    }
    int flags = AccessFlags.withImpliedAbstract(declared, version);
    boolean isInterface = (flags & ACC_INTERFACE) != 0;
    int forbidden = sinceJava5(version, isInterface ? ACC_SUPER | ACC_ENUM : ACC_ANNOTATION);
    if ((flags & ACC_ABSTRACT) != 0) {
      forbidden |= ACC_FINAL;
    }
    if (!fits(flags, isInterface ? ACC_ABSTRACT : 0, forbidden)) {
      throw illegal("class modifiers", flags);
    }
  }

  static void checkField(String name, int flags, boolean inInterface, int version) {
    boolean legal =
        inInterface
            ? fits(
                flags,
                ACC_PUBLIC | ACC_STATIC | ACC_FINAL,
                ACC_VOLATILE | ACC_TRANSIENT | sinceJava5(version, ACC_ENUM))
            : (flags & ACC_FINAL) == 0 || (flags & ACC_VOLATILE) == 0;
    if (!legal || Integer.bitCount(flags & VISIBILITY) > 1) {
      throw illegal("field modifiers of " + name, flags);
    }
  }

  static void checkMethod(String name, int flags, boolean inInterface, int version) {
    if (name.equals("<clinit>")) {
      if (version >= Versions.JAVA_7 && (flags & ACC_STATIC) == 0) {
        throw new ClassFormatException("Method <clinit> is not static");
      }
      return;
    }
    boolean isConstructor = name.equals("<init>");
    if (inInterface && isConstructor) {
      throw new ClassFormatException("Interface cannot have a method named <init>");
    }
    boolean legal =
        inInterface
            ? suitsInterfaceMethod(flags, version)
            : suitsClassMethod(flags, isConstructor, version);
    if (!legal) {
      throw new ClassFormatException(
          ClassFormatException.FORMAT_ERROR,
          "Method " + name + " in class ",
          " has illegal modifiers: 0x" + Integer.toHexString(flags).toUpperCase(Locale.ROOT));
    }
  }

  private static boolean suitsInterfaceMethod(int flags, int version) {
    int forbidden = ACC_FINAL | ACC_NATIVE | sinceJava5(version, ACC_SYNCHRONIZED | ACC_PROTECTED);
    if (version < Versions.JAVA_8) {
      forbidden |= ACC_STATIC | sinceJava5(version, ACC_PRIVATE | ACC_STRICT);
      // HotSpot lets two visibilities past format checking here, and its verifier skips the method.
      return fits(flags, ACC_PUBLIC | ACC_ABSTRACT, forbidden);
    }
    return Integer.bitCount(flags & VISIBILITY) == 1
        && fits(flags, 0, forbidden | notWithAbstract(flags, version));
  }

  private static boolean suitsClassMethod(int flags, boolean isConstructor, int version) {
    int forbidden = notWithAbstract(flags, version);
    if (isConstructor) {
      forbidden |= ACC_STATIC | ACC_FINAL | ACC_SYNCHRONIZED | ACC_NATIVE | ACC_ABSTRACT;
      forbidden |= sinceJava5(version, ACC_BRIDGE);
    }
    return Integer.bitCount(flags & VISIBILITY) <= 1 && fits(flags, 0, forbidden);
  }

  private static int notWithAbstract(int flags, int version) {
    if ((flags & ACC_ABSTRACT) == 0) {
      return 0;
    }
    int strict = version < Versions.JAVA_17 ? ACC_STRICT : 0;
    int always = ACC_PRIVATE | ACC_STATIC | ACC_FINAL | ACC_NATIVE;
    return always | sinceJava5(version, ACC_SYNCHRONIZED | strict);
  }

  private static int sinceJava5(int version, int flags) {
    return version >= Versions.JAVA_5 ? flags : 0;
  }

  private static boolean fits(int flags, int required, int forbidden) {
    return (flags & (required | forbidden)) == required;
  }

  private static ClassFormatException illegal(String what, int flags) {
    return new ClassFormatException("Illegal " + what + " (0x" + Integer.toHexString(flags) + ")");
  }
}
