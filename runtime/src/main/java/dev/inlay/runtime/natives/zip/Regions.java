package dev.inlay.runtime.natives.zip;

import dev.inlay.runtime.memory.Memory;
import dev.inlay.runtime.objects.GuestArrays;
import dev.inlay.runtime.thread.Handle;
import dev.inlay.runtime.thread.VmThread;
import java.nio.ByteBuffer;

/** The input and output of one step of compression. */
final class Regions {
  private Regions() {}

  /** A view that is valid until the next safepoint. */
  static ByteBuffer of(Handle array, int offset, int length) {
    GuestArrays.checkRange(array.nonNull(), offset, length);
    return Memory.asBuffer(GuestArrays.element(array.get(), offset, 0), length);
  }

  /** Packs 31 bits of bytes read, 31 bits of bytes written, and two flags. */
  static long progress(
      VmThread thread, ByteBuffer in, ByteBuffer out, boolean finished, boolean needsDictionary) {
    thread.countBytes((long) in.position() + out.position());
    return in.position()
        | (long) out.position() << 31
        | (finished ? 1L << 62 : 0)
        | (needsDictionary ? 1L << 63 : 0);
  }
}
