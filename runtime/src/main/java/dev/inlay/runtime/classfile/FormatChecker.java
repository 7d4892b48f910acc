package dev.inlay.runtime.classfile;

import static dev.inlay.runtime.classfile.AccessFlags.ACC_ABSTRACT;
import static dev.inlay.runtime.classfile.AccessFlags.ACC_INTERFACE;
import static dev.inlay.runtime.classfile.AccessFlags.ACC_NATIVE;
import static dev.inlay.runtime.classfile.AccessFlags.ACC_STATIC;

import java.util.HashMap;
import java.util.HashSet;
import java.util.Map;
import java.util.Set;

/**
 * Format checking (JVMS 4.8). Once a class has passed, no accessor of its {@link ClassFile} can
 * fail. Where the specification leaves room, the checks accept what HotSpot accepts.
 */
final class FormatChecker {
  private static final int MAGIC = 0xcafebabe;
  private static final int MOST_PARAMETER_SLOTS = 255;
  private static final String OBJECT = "java/lang/Object";

  private final ClassFile file;
  private final ConstantPool pool;
  private final PoolChecker constants;
  private final AttributeChecker attributes;
  private final boolean isInterface;

  private FormatChecker(ClassFile file) {
    this.file = file;
    this.pool = file.pool;
    this.constants = new PoolChecker(pool);
    this.attributes = new AttributeChecker(pool, constants);
    this.isInterface = (Bytes.u2(pool.bytes, pool.end) & ACC_INTERFACE) != 0;
  }

  static ClassFile parse(byte[] bytes, ClassFile.Checks checks, int newest) {
    boolean preview = checks == ClassFile.Checks.STRICT_WITH_PREVIEW;
    try {
      int magic = Bytes.s4(bytes, 0);
      if (magic != MAGIC) {
        throw new ClassFormatException("Incompatible magic value " + (magic & 0xffffffffL));
      }
      checkVersion(Bytes.u2(bytes, 6), Bytes.u2(bytes, 4), newest, preview);
      ClassFile file = ClassFile.outline(bytes, checks);
      new FormatChecker(file).check();
      return file;
    } catch (ArrayIndexOutOfBoundsException e) {
      // Indices are tested before use, so this can only be a read past the last byte.
      throw ClassFormatException.truncated();
    }
  }

  private static void checkVersion(int major, int minor, int newest, boolean preview) {
    String problem;
    if (major < Versions.JAVA_1) {
      problem = " was compiled with an invalid major version";
    } else if (major > newest) {
      throw unsupported(
          "",
          " has been compiled by a more recent version of the Java Runtime"
              + version(major, minor)
              + ", this version of the Java Runtime only recognizes class file versions up to "
              + newest
              + ".0");
    } else if (major < Versions.JAVA_12 || minor == 0) {
      return;
    } else if (minor != Versions.PREVIEW_MINOR) {
      problem = " was compiled with an invalid non-zero minor version";
    } else if (major != newest) {
      problem = " was compiled with preview features that are unsupported";
    } else if (preview) {
      return;
    } else {
      throw unsupported(
          "Preview features are not enabled for ",
          version(major, minor) + ". Try running with '--enable-preview'");
    }
    throw unsupported("", version(major, minor) + problem);
  }

  private static String version(int major, int minor) {
    return " (class file version " + major + "." + minor + ")";
  }

  private static ClassFormatException unsupported(String beforeName, String afterName) {
    return new ClassFormatException(
        "java/lang/UnsupportedClassVersionError", beforeName, afterName);
  }

  private void check() {
    constants.checkEntries();
    FlagRules.checkClass(Bytes.u2(pool.bytes, pool.end), pool.majorVersion);
    constants.refuseModuleEntries();
    checkSupertypes();
    Map<String, Set<String>> declared = new HashMap<>();
    for (FieldInfo field : file.fields()) {
      checkField(field);
      declare(declared, "field", field.name(), field.descriptor());
    }
    for (MethodInfo method : file.methods()) {
      checkMethod(method);
      declare(declared, "method", method.name(), method.descriptor());
    }
    attributes.checkClass(file);
    if (Attribute.skipTable(pool.bytes, file.attributes) != pool.bytes.length) {
      throw new ClassFormatException("Extra bytes at the end");
    }
  }

  private void checkSupertypes() {
    String name = className(file.thisClassIndex(), "this class");
    int superIndex = Bytes.u2(pool.bytes, pool.end + 4);
    if (superIndex != 0 || !name.equals(OBJECT)) {
      String superName = className(superIndex, "superclass");
      if (isInterface && !superName.equals(OBJECT)) {
        throw new ClassFormatException("Interfaces must have java.lang.Object as superclass");
      }
    }
    Set<String> interfaces = new HashSet<>();
    for (int index : Bytes.u2Table(pool.bytes, pool.end + 6)) {
      if (!interfaces.add(className(index, "interface"))) {
        throw new ClassFormatException(
            "Duplicate interface name \"" + pool.className(index) + "\"");
      }
    }
  }

  private String className(int index, String role) {
    constants.expect(index, ConstantPool.CLASS, role.concat(" index"));
    String name = pool.className(index);
    if (name.charAt(0) == '[') {
      throw new ClassFormatException("Bad " + role + " name " + name);
    }
    return name;
  }

  private static void declare(
      Map<String, Set<String>> declared, String kind, String name, String descriptor) {
    Set<String> descriptors = declared.get(name);
    if (descriptors == null) {
      descriptors = new HashSet<>(2);
      declared.put(name, descriptors);
    }
    if (!descriptors.add(descriptor)) {
      throw new ClassFormatException(
          "Duplicate " + kind + " name \"" + name + "\" with signature \"" + descriptor + "\"");
    }
  }

  private void checkField(FieldInfo field) {
    int flags = Bytes.u2(pool.bytes, field.attributes - 6);
    constants.checkField(
        Bytes.u2(pool.bytes, field.attributes - 4), Bytes.u2(pool.bytes, field.attributes - 2));
    FlagRules.checkField(field.name(), flags, isInterface, pool.majorVersion);
    attributes.checkField(field, (flags & ACC_STATIC) != 0);
  }

  private void checkMethod(MethodInfo method) {
    int name = Bytes.u2(pool.bytes, method.attributes - 4);
    constants.expectText(name, "method name");
    FlagRules.checkMethod(method.name(), method.declaredFlags(), isInterface, pool.majorVersion);
    int slots = constants.checkMethod(name, Bytes.u2(pool.bytes, method.attributes - 2));
    attributes.checkMethod(method);
    int flags = method.accessFlags();
    if ((flags & ACC_STATIC) == 0) {
      slots++;
    }
    if (slots > MOST_PARAMETER_SLOTS) {
      throw new ClassFormatException("Too many arguments in method signature of " + method.name());
    }
    CodeAttribute code = method.code();
    if ((flags & (ACC_NATIVE | ACC_ABSTRACT)) != 0) {
      if (code != null) {
        throw new ClassFormatException(
            "Code attribute in native or abstract method " + method.name());
      }
    } else if (code == null) {
      throw new ClassFormatException("Absent Code attribute in method " + method.name());
    } else if (slots > code.maxLocals()) {
      throw new ClassFormatException("Arguments can't fit into locals of " + method.name());
    } else {
      CodeChecker.check(code, pool, constants);
    }
  }
}
