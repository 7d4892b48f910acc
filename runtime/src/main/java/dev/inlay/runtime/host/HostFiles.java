package dev.inlay.runtime.host;

import java.io.IOException;

/** Is asked before the guest uses a file by name. */
public interface HostFiles {
  /**
   * What the guest is about to do. Reading covers attributes; writing covers any change, and a file
   * that is open for it may also be read.
   */
  enum Use {
    READ,
    WRITE
  }

  /** Throws to deny. The path is as the guest gave it, so it may be relative or hold links. */
  void checkFile(String path, Use use) throws IOException;

  /**
   * Says that this thread has done what it asked about, if anything. Until then the names must keep
   * their meaning.
   */
  default void endUse() {}
}
