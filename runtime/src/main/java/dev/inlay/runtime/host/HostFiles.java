package dev.inlay.runtime.host;

import java.io.IOException;

/** Is asked before the guest uses a file by name. */
public interface HostFiles {
  /** What the guest is about to do. Looking at attributes is reading; deleting is writing. */
  enum Use {
    READ,
    WRITE
  }

  /** Throws to deny. The path is as the guest gave it, so it may be relative or hold links. */
  void checkFile(String path, Use use) throws IOException;
}
