package dev.inlay.runtime.natives.crypto;

import dev.inlay.runtime.code.Calls;
import dev.inlay.runtime.methodarea.VmMethod;
import dev.inlay.runtime.natives.binding.Native;
import dev.inlay.runtime.natives.binding.NativesOf;
import dev.inlay.runtime.thread.Handle;
import dev.inlay.runtime.thread.VmThread;

/**
 * The block functions of MD5, SHA-1 and SHA-2. A lone block of MD5 stays with the guest, which is
 * done sooner than the block could cross.
 */
@NativesOf({DigestNatives.BASE, DigestNatives.SHA1, DigestNatives.SHA256, DigestNatives.SHA512})
public final class DigestNatives {
  static final String BASE = "sun/security/provider/DigestBase";
  static final String SHA1 = "sun/security/provider/SHA";
  static final String SHA256 = "sun/security/provider/SHA2";
  static final String SHA512 = "sun/security/provider/SHA5";

  private DigestNatives() {}

  @Native(replacesBytecode = true)
  public static void implCompress0(VmThread thread, Handle self, Handle bytes, int offset) {
    implCompressMultiBlock0(thread, self, bytes, offset, offset);
  }

  /** Compresses the blocks that start up to {@code last}, and returns where the next one starts. */
  @Native(replacesBytecode = true)
  public static int implCompressMultiBlock0(
      VmThread thread, Handle self, Handle bytes, int offset, int last) {
    HostEngines engines = HostEngines.of(thread);
    HostDigest digest = engines.digest(thread.classOf(self.get()));
    if (digest == null) {
      VmMethod own = thread.bootClass(BASE).ownBytecode("implCompressMultiBlock0", "([BII)I");
      return (int) Calls.call(thread, own, self, bytes, offset, last);
    }
    int at = offset;
    while (at <= last) {
      int step = Math.min(((last - at) & -digest.blockSize) + digest.blockSize, HostEngines.CHUNK);
      engines.read(thread, bytes, at, step);
      digest.compress(self.get(), engines.input, step);
      at += step;
    }
    return at;
  }
}
