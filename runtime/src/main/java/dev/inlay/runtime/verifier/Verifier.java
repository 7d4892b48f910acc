package dev.inlay.runtime.verifier;

import dev.inlay.runtime.classfile.CodeAttribute;
import dev.inlay.runtime.classfile.MethodInfo;
import dev.inlay.runtime.classfile.Versions;

/** Verifies a class whose format has been checked and whose superclasses are loaded. */
public final class Verifier {
  private Verifier() {}

  /**
   * Verifies by type checking from version 50 on, and by type inference before that. A class of
   * version 50 that fails the first gets a second chance with the other (JVMS 4.10).
   *
   * @throws VerifyException if the class is not safe to run
   */
  public static void verify(LoadedClass subject) {
    int version = subject.classFile().majorVersion();
    if (version >= Versions.JAVA_6) {
      try {
        verifyMethods(new ClassContext(subject, Strategy.CHECKING));
        return;
      } catch (VerifyException e) {
        if (version > Versions.JAVA_6) {
          throw e;
        }
      }
    }
    verifyMethods(new ClassContext(subject, Strategy.INFERENCE));
  }

  private static void verifyMethods(ClassContext context) {
    for (MethodInfo method : context.file.methods()) {
      CodeAttribute code = method.code();
      if (code != null) {
        MethodVerifier verifier =
            context.infers
                ? new TypeInferrer(context, method, code)
                : new TypeChecker(context, method, code);
        verifier.verify();
      }
    }
  }

  /**
   * The two ways to verify. Their rules differ in a few corners, which Inlay keeps as HotSpot's.
   */
  enum Strategy {
    CHECKING,
    INFERENCE
  }
}
