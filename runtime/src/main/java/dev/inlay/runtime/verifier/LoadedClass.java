package dev.inlay.runtime.verifier;

import dev.inlay.runtime.classfile.ClassFile;
import org.jspecify.annotations.Nullable;

/** A class or interface of the virtual machine. Two are equal if they stand for the same one. */
public interface LoadedClass {
  /** What the class was derived from. */
  ClassFile classFile();

  /** The direct superclass; null only for {@code java/lang/Object}. */
  @Nullable LoadedClass superclass();

  /** Whether the class is hidden, so that no name denotes it, not even its own. */
  boolean isHidden();

  /** Whether code may not end in a {@code jsr}, even one that is never reached. */
  boolean refusesFinalJsr();

  /** Whether both are in one run-time package (JVMS 5.3). */
  boolean isInSamePackage(LoadedClass other);

  /**
   * Loads, without linking it, the class or interface that this one's loader gives for a name. What
   * this throws passes through the verifier.
   */
  LoadedClass load(String name);
}
