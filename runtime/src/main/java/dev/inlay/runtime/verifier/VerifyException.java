package dev.inlay.runtime.verifier;

/** A class that failed verification. It stands for a guest error, which it names. */
public final class VerifyException extends RuntimeException {
  private static final long serialVersionUID = 1;

  private final String errorClass;

  VerifyException(String problem) {
    this("java/lang/VerifyError", problem);
  }

  VerifyException(String errorClass, String problem) {
    super(problem, null, false, false);
    this.errorClass = errorClass;
  }

  /** A fault in one of the code's tables, which counts as a matter of format. */
  static VerifyException malformed(String problem) {
    return new VerifyException("java/lang/ClassFormatError", problem);
  }

  VerifyException at(String location) {
    return new VerifyException(errorClass, getMessage() + location);
  }

  /** The internal name of the error that the guest receives. */
  public String errorClass() {
    return errorClass;
  }
}
