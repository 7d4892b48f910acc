package dev.inlay.runtime.verifier;

import dev.inlay.runtime.classfile.AccessFlags;
import dev.inlay.runtime.classfile.ConstantPool;
import dev.inlay.runtime.classfile.FieldInfo;
import dev.inlay.runtime.classfile.MethodInfo;
import java.util.HashMap;
import java.util.HashSet;
import java.util.Map;
import java.util.Set;

/** What verification needs to know of the supertypes of the class, and of their members. */
final class Ancestry {
  private final LoadedClass subject;
  private final Types types;
  private final Set<String> superclassNames = new HashSet<>();
  private final Set<String> interfaceNames;

  /** The access flags of a class's members, by descriptor and name. */
  private final Map<LoadedClass, Map<String, Integer>> members = new HashMap<>();

  /** Whether each member reference that has been asked about is protected. */
  private final Map<Integer, Boolean> verdicts = new HashMap<>();

  Ancestry(LoadedClass subject, Types types) {
    this.subject = subject;
    this.types = types;
    this.interfaceNames = new HashSet<>(subject.classFile().interfaceNames());
    for (LoadedClass c = subject.superclass(); c != null; c = c.superclass()) {
      superclassNames.add(c.classFile().name());
    }
  }

  boolean namesSuperclass(VerificationType type) {
    return type != types.current && superclassNames.contains(type.name);
  }

  boolean namesDirectSuperclass(VerificationType type) {
    return type != types.current && type.name.equals(subject.classFile().superName());
  }

  boolean namesDirectInterface(VerificationType type) {
    return interfaceNames.contains(type.name);
  }

  /** Whether the class itself declares the member that a reference names. */
  boolean declares(int memberRef) {
    return membersOf(subject).containsKey(key(memberRef));
  }

  /**
   * Whether a reference through {@code owner} reaches a protected member of a superclass in another
   * run-time package (JVMS 4.10.1.8).
   */
  boolean isProtectedElsewhere(VerificationType owner, int memberRef) {
    if (!namesSuperclass(owner)) {
      return false;
    }
    Boolean verdict = verdicts.get(memberRef);
    if (verdict == null) {
      verdict = isProtectedElsewhere(types.load(owner), key(memberRef));
      verdicts.put(memberRef, verdict);
    }
    return verdict;
  }

  private boolean isProtectedElsewhere(LoadedClass owner, String key) {
    for (LoadedClass c = owner; c != null; c = c.superclass()) {
      Integer flags = membersOf(c).get(key);
      if (flags != null) {
        return (flags & AccessFlags.ACC_PROTECTED) != 0 && !subject.isInSamePackage(c);
      }
    }
    return false;
  }

  private Map<String, Integer> membersOf(LoadedClass owner) {
    Map<String, Integer> flags = members.get(owner);
    if (flags == null) {
      flags = new HashMap<>();
      for (FieldInfo field : owner.classFile().fields()) {
        flags.put(key(field.name(), field.descriptor()), field.accessFlags());
      }
      for (MethodInfo method : owner.classFile().methods()) {
        flags.put(key(method.name(), method.descriptor()), method.accessFlags());
      }
      members.put(owner, flags);
    }
    return flags;
  }

  private String key(int memberRef) {
    ConstantPool pool = subject.classFile().constantPool();
    return key(pool.memberName(memberRef), pool.memberDescriptor(memberRef));
  }

  /** A descriptor shows where it ends, so no separator is needed. */
  private static String key(String name, String descriptor) {
    return descriptor.concat(name);
  }
}
