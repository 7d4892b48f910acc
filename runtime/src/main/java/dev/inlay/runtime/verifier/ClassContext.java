package dev.inlay.runtime.verifier;

import dev.inlay.runtime.classfile.ClassFile;
import dev.inlay.runtime.classfile.ConstantPool;

/** What the verification of all the methods of one class shares. */
final class ClassContext {
  final ClassFile file;
  final ConstantPool pool;

  /** Whether types are inferred (JVMS 4.10.2) rather than checked (4.10.1). */
  final boolean infers;

  final boolean refusesFinalJsr;

  final Types types;
  final Subtyping subtyping;
  final Ancestry ancestry;

  ClassContext(LoadedClass subject, Verifier.Strategy strategy) {
    this.file = subject.classFile();
    this.pool = file.constantPool();
    this.infers = strategy == Verifier.Strategy.INFERENCE;
    this.refusesFinalJsr = subject.refusesFinalJsr();
    this.types = new Types(subject);
    this.subtyping = new Subtyping(types, strategy);
    this.ancestry = new Ancestry(subject, types);
  }
}
