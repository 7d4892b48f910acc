package dev.inlay.runtime.classfile;

/** A class file that cannot be loaded. It stands for a guest error, which it names. */
public final class ClassFormatException extends RuntimeException {
  private static final long serialVersionUID = 1;

  private final String errorClass;

  ClassFormatException(String message) {
    this("java/lang/ClassFormatError", message);
  }

  ClassFormatException(String errorClass, String message) {
    super(message, null, false, false);
    this.errorClass = errorClass;
  }

  /** The internal name of the error that the guest receives. */
  public String errorClass() {
    return errorClass;
  }
}
