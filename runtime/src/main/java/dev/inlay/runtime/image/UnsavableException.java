package dev.inlay.runtime.image;

/** The machine holds something that would be wrong in another process, so it gets no image. */
public final class UnsavableException extends RuntimeException {
  private static final long serialVersionUID = 1;

  public UnsavableException(String reason) {
    super(reason);
  }
}
