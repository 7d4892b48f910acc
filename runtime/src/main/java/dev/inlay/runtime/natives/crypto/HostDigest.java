package dev.inlay.runtime.natives.crypto;

import dev.inlay.runtime.GuestException;
import dev.inlay.runtime.memory.Memory;
import dev.inlay.runtime.memory.Ref;
import dev.inlay.runtime.methodarea.VmClass;
import dev.inlay.runtime.methodarea.VmField;
import dev.inlay.runtime.objects.GuestArrays;
import java.security.GeneralSecurityException;
import java.security.MessageDigest;
import java.util.Optional;

/**
 * The compression function of a host digest. No public method sets a digest's chaining state, so it
 * is written in place.
 */
final class HostDigest {
  final int blockSize;

  private final MessageDigest digest;
  private final Memory.HostArray state;
  private final VmField guestState;

  private HostDigest(VmClass declarer, String algorithm, int blockSize) {
    this.blockSize = blockSize;
    guestState = declarer.field("state");
    try {
      digest = MessageDigest.getInstance(algorithm, "SUN");
      Class<?> wrapper = Class.forName("java.security.MessageDigest$Delegate");
      Object engine = Memory.hostField(digest, wrapper, "digestSpi");
      Class<?> family = Class.forName(declarer.externalName());
      state = new Memory.HostArray(Memory.hostField(engine, family, "state"));
    } catch (GeneralSecurityException | ClassNotFoundException e) {
      throw new IllegalStateException("the host lacks " + algorithm, e);
    }
  }

  /** The one for a guest's class, if any. A shorter variant inherits its family's function. */
  static Optional<HostDigest> of(VmClass type) {
    return switch (type.name) {
      case "sun/security/provider/MD5" -> Optional.of(new HostDigest(type, "MD5", 64));
      case DigestNatives.SHA1 -> Optional.of(new HostDigest(type, "SHA-1", 64));
      case DigestNatives.SHA256 -> Optional.of(new HostDigest(type, "SHA-256", 64));
      case DigestNatives.SHA512 -> Optional.of(new HostDigest(type, "SHA-512", 128));
      default -> type.superclass == null ? Optional.empty() : of(type.superclass);
    };
  }

  /** Advances the state of a guest's digest. The array must have a byte to spare. */
  void compress(@Ref long guestDigest, byte[] blocks, int length) {
    long array = GuestException.nonNull(guestState.getRef(guestDigest));
    GuestArrays.checkRange(array, 0, state.length);
    long words = GuestArrays.element(array, 0, 0);
    state.readFrom(words);
    // A digest may hold back its last block, unless another byte follows.
    digest.update(blocks, 0, length + 1);
    state.writeTo(words);
    digest.reset();
  }
}
