package dev.inlay.runtime.classfile;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/**
 * A parsed class file (JVMS 4.1). Parsing only finds where each constant and member starts; an
 * accessor that reads an attribute decodes it at each call, so callers keep what they use often.
 */
public final class ClassFile extends Attributed {
  /** How far {@link #parse} trusts its input. */
  public enum Checks {
    /** No checks: for the JDK's own classes. */
    TRUSTED,
    /** Format checking (JVMS 4.8). */
    STRICT,
    /** Format checking, with preview features enabled. */
    STRICT_WITH_PREVIEW
  }

  private final Checks checks;
  private final List<FieldInfo> fields;
  private final List<MethodInfo> methods;

  private ClassFile(
      ConstantPool pool, FieldInfo[] fields, MethodInfo[] methods, int attributes, Checks checks) {
    super(pool, attributes);
    this.checks = checks;
    this.fields = List.of(fields);
    this.methods = List.of(methods);
  }

  /**
   * Parses {@code bytes}, which the result keeps and which must not change afterwards.
   *
   * @throws ClassFormatException if the checks fail
   */
  public static ClassFile parse(byte[] bytes, Checks checks) {
    return parse(bytes, checks, Versions.NEWEST);
  }

  /** The same, for a JDK whose class files have this major version. */
  public static ClassFile parse(byte[] bytes, Checks checks, int newest) {
    return checks == Checks.TRUSTED
        ? outline(bytes, checks)
        : FormatChecker.parse(bytes, checks, newest);
  }

  static ClassFile outline(byte[] bytes, Checks checks) {
    ConstantPool pool = new ConstantPool(bytes);
    int position = pool.end + 8 + 2 * Bytes.u2(bytes, pool.end + 6);
    FieldInfo[] fields = new FieldInfo[Bytes.u2(bytes, position)];
    position += 2;
    for (int i = 0; i < fields.length; i++) {
      fields[i] = new FieldInfo(pool, position);
      position = Attribute.skipTable(bytes, position + 6);
    }
    MethodInfo[] methods = new MethodInfo[Bytes.u2(bytes, position)];
    position += 2;
    for (int i = 0; i < methods.length; i++) {
      methods[i] = new MethodInfo(pool, position);
      position = Attribute.skipTable(bytes, position + 6);
    }
    return new ClassFile(pool, fields, methods, position, checks);
  }

  /** Whether the class was taken on trust, so that it needs no verification either. */
  public boolean isTrusted() {
    return checks == Checks.TRUSTED;
  }

  /** A copy of the class file. */
  public byte[] bytes() {
    return pool.bytes.clone();
  }

  /** The length of the class file in bytes. */
  public int size() {
    return pool.bytes.length;
  }

  /** The major version; see {@link Versions}. */
  public int majorVersion() {
    return pool.majorVersion;
  }

  /** The minor version. */
  public int minorVersion() {
    return Bytes.u2(pool.bytes, 4);
  }

  /** The constant pool. */
  public ConstantPool constantPool() {
    return pool;
  }

  /** The flags, without reserved bits. */
  public int accessFlags() {
    int flags = Bytes.u2(pool.bytes, pool.end) & AccessFlags.OF_CLASS;
    return AccessFlags.withImpliedAbstract(flags, majorVersion()) | syntheticFlag();
  }

  /** The Class entry of this class. */
  public int thisClassIndex() {
    return Bytes.u2(pool.bytes, pool.end + 2);
  }

  /** The name of this class. */
  public String name() {
    return pool.className(thisClassIndex());
  }

  /** The name of the direct superclass; null for {@code java/lang/Object}. */
  public @Nullable String superName() {
    int index = Bytes.u2(pool.bytes, pool.end + 4);
    return index == 0 ? null : pool.className(index);
  }

  /** The names of the direct superinterfaces. */
  public List<String> interfaceNames() {
    List<String> names = new ArrayList<>();
    for (int index : Bytes.u2Table(pool.bytes, pool.end + 6)) {
      names.add(pool.className(index));
    }
    return names;
  }

  /** The declared fields, in the file's order. */
  public List<FieldInfo> fields() {
    return fields;
  }

  /** The declared methods, in the file's order. */
  public List<MethodInfo> methods() {
    return methods;
  }

  /** The name of the source file. */
  public @Nullable String sourceFile() {
    int index = index(Attribute.SOURCE_FILE);
    return index == 0 ? null : pool.utf8(index);
  }

  /** The Class entry of the nest host that this class claims; 0 if it claims none. */
  public int nestHostIndex() {
    return index(Attribute.NEST_HOST);
  }

  /** The Class entries of the members of the nest that this class hosts. */
  public int[] nestMemberIndices() {
    return indices(Attribute.NEST_MEMBERS);
  }

  /** The Class entries of the permitted subclasses; null unless this class is sealed. */
  public int @Nullable [] permittedSubclassIndices() {
    int offset = find(Attribute.PERMITTED_SUBCLASSES);
    return offset == 0 ? null : Bytes.u2Table(pool.bytes, offset);
  }

  /** The bootstrap methods of the Dynamic and InvokeDynamic entries. */
  public List<BootstrapMethod> bootstrapMethods() {
    List<BootstrapMethod> result = new ArrayList<>();
    int position = find(Attribute.BOOTSTRAP_METHODS) + 2;
    for (int left = index(Attribute.BOOTSTRAP_METHODS); left > 0; left--) {
      int[] arguments = Bytes.u2Table(pool.bytes, position + 2);
      result.add(new BootstrapMethod(Bytes.u2(pool.bytes, position), arguments));
      position += 4 + 2 * arguments.length;
    }
    return result;
  }

  /**
   * The entries of the InnerClasses attribute. As on HotSpot there are none if they contradict each
   * other, since reflection would follow them for ever.
   */
  public List<InnerClass> innerClasses() {
    byte[] bytes = pool.bytes;
    List<InnerClass> result = new ArrayList<>();
    int position = find(Attribute.INNER_CLASSES) + 2;
    for (int left = index(Attribute.INNER_CLASSES); left > 0; left--, position += 8) {
      int name = Bytes.u2(bytes, position + 4);
      int flags = Bytes.u2(bytes, position + 6) & AccessFlags.OF_INNER_CLASS;
      result.add(
          new InnerClass(
              Bytes.u2(bytes, position),
              Bytes.u2(bytes, position + 2),
              name == 0 ? null : pool.utf8(name),
              AccessFlags.withImpliedAbstract(flags, majorVersion())));
    }
    return isTrusted() || isForest(result) ? result : List.of();
  }

  /** Whether each class is listed once, and none encloses itself. */
  private boolean isForest(List<InnerClass> entries) {
    Set<Integer> listed = new HashSet<>();
    Map<String, String> outerOf = new HashMap<>();
    for (InnerClass entry : entries) {
      if (!listed.add(entry.innerClassIndex())) {
        return false;
      }
      if (entry.outerClassIndex() != 0) {
        outerOf.put(
            pool.className(entry.innerClassIndex()), pool.className(entry.outerClassIndex()));
      }
    }
    for (InnerClass entry : entries) {
      // Links are removed as they are followed, so each is followed once.
      Set<String> path = new HashSet<>();
      for (String name = pool.className(entry.innerClassIndex());
          name != null;
          name = outerOf.remove(name)) {
        if (!path.add(name)) {
          return false;
        }
      }
    }
    return true;
  }

  /** Where this class was declared; null unless it is local or anonymous. */
  public @Nullable EnclosingMethod enclosingMethod() {
    int offset = find(Attribute.ENCLOSING_METHOD);
    if (offset == 0) {
      return null;
    }
    int classIndex = Bytes.u2(pool.bytes, offset);
    int method = Bytes.u2(pool.bytes, offset + 2);
    return method == 0
        ? new EnclosingMethod(classIndex, null, null)
        : new EnclosingMethod(
            classIndex, pool.utf8(pool.first(method)), pool.utf8(pool.second(method)));
  }

  /** The components in the Record attribute; null if there is none. */
  public @Nullable List<RecordComponent> recordComponents() {
    int offset = find(Attribute.RECORD);
    if (offset == 0) {
      return null;
    }
    List<RecordComponent> result = new ArrayList<>();
    int position = offset + 2;
    for (int left = Bytes.u2(pool.bytes, offset); left > 0; left--) {
      result.add(new RecordComponent(pool, position));
      position = Attribute.skipTable(pool.bytes, position + 4);
    }
    return result;
  }
}
