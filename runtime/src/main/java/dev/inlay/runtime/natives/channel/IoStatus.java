package dev.inlay.runtime.natives.channel;

/** The results by which the class library's channels learn that no bytes moved. */
public final class IoStatus {
  public static final int UNAVAILABLE = -2;
  public static final int INTERRUPTED = -3;

  private IoStatus() {}

  /** Translates the result of a descriptor's transfer. */
  public static long of(long count) {
    return count == 0 ? UNAVAILABLE : count;
  }
}
