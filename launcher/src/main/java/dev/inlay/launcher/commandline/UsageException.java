package dev.inlay.launcher.commandline;

/** A command line that cannot be run. The message is for the user. */
public final class UsageException extends Exception {
  private static final long serialVersionUID = 1L;

  UsageException(String message) {
    super(message, null, false, false);
  }
}
