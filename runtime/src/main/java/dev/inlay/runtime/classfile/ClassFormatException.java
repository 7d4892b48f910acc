package dev.inlay.runtime.classfile;

import org.jspecify.annotations.Nullable;

/** A class file that cannot be loaded. It stands for a guest error, which it names. */
public final class ClassFormatException extends RuntimeException {
  private static final long serialVersionUID = 1;
  static final String FORMAT_ERROR = "java/lang/ClassFormatError";

  private final String errorClass;

  // A broken file may not give its own name, so the message leaves a gap for the loader to fill.
  private final String beforeName;
  private final String afterName;

  ClassFormatException(String problem) {
    this(FORMAT_ERROR, problem + " in class file ", "");
  }

  ClassFormatException(String errorClass, String beforeName, String afterName) {
    super(beforeName + "<Unknown>" + afterName, null, false, false);
    this.errorClass = errorClass;
    this.beforeName = beforeName;
    this.afterName = afterName;
  }

  static ClassFormatException truncated() {
    return new ClassFormatException(FORMAT_ERROR, "Truncated class file ", "");
  }

  /** The internal name of the error that the guest receives. */
  public String errorClass() {
    return errorClass;
  }

  /** The error's message, given the name that the class was asked for by, if any. */
  public String messageFor(@Nullable String className) {
    return beforeName + (className == null ? "<Unknown>" : className) + afterName;
  }
}
