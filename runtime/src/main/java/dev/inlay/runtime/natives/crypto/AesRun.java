package dev.inlay.runtime.natives.crypto;

import dev.inlay.runtime.GuestException;
import dev.inlay.runtime.code.Calls;
import dev.inlay.runtime.memory.Memory;
import dev.inlay.runtime.memory.Ref;
import dev.inlay.runtime.methodarea.VmClass;
import dev.inlay.runtime.methodarea.VmMethod;
import dev.inlay.runtime.objects.GuestArrays;
import dev.inlay.runtime.thread.Handle;
import dev.inlay.runtime.thread.VmThread;
import java.security.GeneralSecurityException;
import javax.crypto.Cipher;
import org.jspecify.annotations.Nullable;

/** One call of a cipher mode's loop, which the host can make if the cipher under it is AES. */
record AesRun(
    VmThread thread, Handle mode, Handle input, int from, int length, Handle output, int to) {
  static final int BLOCK = 16;

  private static final String FEEDBACK_CIPHER = "com/sun/crypto/provider/FeedbackCipher";

  /** The key, or null under another cipher. */
  byte @Nullable [] key() {
    long cipher =
        GuestException.nonNull(
            thread.bootClass(FEEDBACK_CIPHER).field("embeddedCipher").getRef(mode.get()));
    VmClass type = thread.classOf(cipher);
    return type.name.equals("com/sun/crypto/provider/AESCrypt")
        ? GuestArrays.toBytes(GuestException.nonNull(type.field("lastKey").getRef(cipher)))
        : null;
  }

  AesRun part(int start, int count) {
    return new AesRun(thread, mode, input, from + start, count, output, to + start);
  }

  /** Leaves the work to the guest's own method. */
  int onGuest(String className, String method) {
    VmMethod own = thread.bootClass(className).ownBytecode(method, "([BII[BI)I");
    return (int) Calls.call(thread, own, mode, input, from, length, output, to);
  }

  /** Transforms whole blocks, and returns their length. */
  int onHost(String transformation, int direction, byte[] key, byte @Nullable [] iv) {
    HostEngines engines = HostEngines.of(thread);
    try {
      Cipher cipher = engines.aes(transformation, direction, key, iv);
      for (int left = length; left > 0; left -= HostEngines.CHUNK) {
        int step = Math.min(left, HostEngines.CHUNK);
        engines.read(thread, input, from + length - left, step);
        if (cipher.update(engines.input, 0, step, engines.output) != step) {
          throw new IllegalStateException("the host's " + transformation + " held a block back");
        }
        write(engines.output, step, output.nonNull(), to + length - left);
      }
    } catch (GeneralSecurityException e) {
      throw new GuestException("java/security/ProviderException", e.getMessage());
    }
    return length;
  }

  /** A copy of the block that starts at this offset. */
  static byte[] block(@Ref long array, int offset) {
    GuestArrays.checkRange(GuestException.nonNull(array), offset, BLOCK);
    return GuestArrays.toBytes(array, offset, BLOCK);
  }

  static void write(byte[] bytes, int count, @Ref long array, int offset) {
    GuestArrays.checkRange(GuestException.nonNull(array), offset, count);
    Memory.write(bytes, 0, count, GuestArrays.element(array, offset, 0));
  }
}
