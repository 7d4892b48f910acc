package dev.inlay.launcher;

import java.io.FilterOutputStream;
import java.io.IOException;
import java.io.OutputStream;

/**
 * A guest's view of one of the host's streams. It hides any channel, which the guest could seek or
 * close.
 */
final class GuestOutput extends FilterOutputStream {
  GuestOutput(OutputStream target) {
    super(target);
  }

  /**
   * The machine flushes after each write anyway, so here one place catches what the stream throws.
   */
  @Override
  public void write(byte[] bytes, int offset, int length) throws IOException {
    try {
      out.write(bytes, offset, length);
      out.flush();
    } catch (RuntimeException e) {
      throw new IOException(e.getMessage(), e);
    }
  }

  @Override
  public void flush() {}
}
