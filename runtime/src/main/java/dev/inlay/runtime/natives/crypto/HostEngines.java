package dev.inlay.runtime.natives.crypto;

import dev.inlay.runtime.memory.Memory;
import dev.inlay.runtime.methodarea.VmClass;
import dev.inlay.runtime.objects.GuestArrays;
import dev.inlay.runtime.thread.Handle;
import dev.inlay.runtime.thread.VmThread;
import java.security.GeneralSecurityException;
import java.util.HashMap;
import java.util.Map;
import java.util.Optional;
import javax.crypto.Cipher;
import javax.crypto.spec.IvParameterSpec;
import javax.crypto.spec.SecretKeySpec;
import org.jspecify.annotations.Nullable;

/** One thread's host digests and ciphers, and the buffers that carry a guest's bytes to them. */
final class HostEngines {
  /** How many bytes cross at a time, between safepoints: a multiple of every block size. */
  static final int CHUNK = 8192;

  final byte[] input = new byte[CHUNK + 1];
  final byte[] output = new byte[CHUNK];

  private final Map<VmClass, Optional<HostDigest>> digests = new HashMap<>();
  private final Map<String, Cipher> ciphers = new HashMap<>();

  private HostEngines() {}

  static HostEngines of(VmThread thread) {
    return thread.vm.service(ByThread.class, vm -> new ByThread()).get();
  }

  /** Copies part of a guest's array to {@link #input}, as the start of a step of work. */
  void read(VmThread thread, Handle array, int offset, int length) {
    thread.countBytes(length);
    thread.poll();
    GuestArrays.checkRange(array.nonNull(), offset, length);
    Memory.read(GuestArrays.element(array.get(), offset, 0), input, 0, length);
  }

  @Nullable HostDigest digest(VmClass type) {
    return digests.computeIfAbsent(type, HostDigest::of).orElse(null);
  }

  /** A cipher that is ready to start; it keeps its key schedule while the key stays the same. */
  Cipher aes(String transformation, int direction, byte[] key, byte @Nullable [] iv)
      throws GeneralSecurityException {
    Cipher cipher = ciphers.get(transformation);
    if (cipher == null) {
      cipher = Cipher.getInstance(transformation, "SunJCE");
      ciphers.put(transformation, cipher);
    }
    cipher.init(
        direction, new SecretKeySpec(key, "AES"), iv == null ? null : new IvParameterSpec(iv));
    return cipher;
  }

  private static final class ByThread extends ThreadLocal<HostEngines> {
    @Override
    protected HostEngines initialValue() {
      return new HostEngines();
    }
  }
}
