package dev.inlay.runtime.natives.crypto;

import dev.inlay.runtime.methodarea.VmClass;
import dev.inlay.runtime.methodarea.VmField;
import dev.inlay.runtime.natives.binding.Native;
import dev.inlay.runtime.natives.binding.NativesOf;
import dev.inlay.runtime.thread.Handle;
import dev.inlay.runtime.thread.VmThread;
import javax.crypto.Cipher;

/** The loops of the ECB, CBC and CTR modes. GCM is built on the last. */
@NativesOf({CipherModeNatives.ECB, CipherModeNatives.CBC, CipherModeNatives.CTR})
public final class CipherModeNatives {
  static final String ECB = "com/sun/crypto/provider/ElectronicCodeBook";
  static final String CBC = "com/sun/crypto/provider/CipherBlockChaining";
  static final String CTR = "com/sun/crypto/provider/CounterMode";

  private CipherModeNatives() {}

  @Native(value = "implECBEncrypt", replacesBytecode = true)
  public static int encryptEach(
      VmThread thread, Handle self, Handle in, int from, int length, Handle out, int to) {
    return each(
        new AesRun(thread, self, in, from, length, out, to), Cipher.ENCRYPT_MODE, "implECBEncrypt");
  }

  @Native(value = "implECBDecrypt", replacesBytecode = true)
  public static int decryptEach(
      VmThread thread, Handle self, Handle in, int from, int length, Handle out, int to) {
    return each(
        new AesRun(thread, self, in, from, length, out, to), Cipher.DECRYPT_MODE, "implECBDecrypt");
  }

  @Native(replacesBytecode = true)
  public static int implEncrypt(
      VmThread thread, Handle self, Handle in, int from, int length, Handle out, int to) {
    return chain(
        new AesRun(thread, self, in, from, length, out, to), Cipher.ENCRYPT_MODE, "implEncrypt");
  }

  @Native(replacesBytecode = true)
  public static int implDecrypt(
      VmThread thread, Handle self, Handle in, int from, int length, Handle out, int to) {
    return chain(
        new AesRun(thread, self, in, from, length, out, to), Cipher.DECRYPT_MODE, "implDecrypt");
  }

  /** The guest does the ends, which use part of a block of its key stream. */
  @Native(replacesBytecode = true)
  public static int implCrypt(
      VmThread thread, Handle self, Handle in, int from, int length, Handle out, int to) {
    AesRun run = new AesRun(thread, self, in, from, length, out, to);
    VmClass type = thread.bootClass(CTR);
    int head = -type.field("used").getInt(self.get()) & (AesRun.BLOCK - 1);
    int whole = (length - head) / AesRun.BLOCK * AesRun.BLOCK;
    byte[] key = whole > 0 ? run.key() : null;
    if (key == null) {
      return run.onGuest(CTR, "implCrypt");
    }
    if (head > 0) {
      run.part(0, head).onGuest(CTR, "implCrypt");
    }
    VmField field = type.field("counter");
    byte[] counter = AesRun.block(field.getRef(self.get()), 0);
    run.part(head, whole).onHost("AES/CTR/NoPadding", Cipher.ENCRYPT_MODE, key, counter);
    add(counter, whole / AesRun.BLOCK);
    AesRun.write(counter, AesRun.BLOCK, field.getRef(self.get()), 0);
    if (head + whole < length) {
      run.part(head + whole, length - head - whole).onGuest(CTR, "implCrypt");
    }
    return length;
  }

  private static int each(AesRun run, int direction, String method) {
    byte[] key = run.key();
    return key == null
        ? run.onGuest(ECB, method)
        : run.onHost("AES/ECB/NoPadding", direction, key, null);
  }

  /** The guest keeps the last block of ciphertext in {@code r}. */
  private static int chain(AesRun run, int direction, String method) {
    byte[] key = run.key();
    if (key == null) {
      return run.onGuest(CBC, method);
    }
    VmField previous = run.thread().bootClass(CBC).field("r");
    int lastBlock = run.length() - AesRun.BLOCK;
    byte[] lastInput = AesRun.block(run.input().get(), run.from() + lastBlock);
    run.onHost(
        "AES/CBC/NoPadding", direction, key, AesRun.block(previous.getRef(run.mode().get()), 0));
    byte[] last =
        direction == Cipher.DECRYPT_MODE
            ? lastInput
            : AesRun.block(run.output().get(), run.to() + lastBlock);
    AesRun.write(last, AesRun.BLOCK, previous.getRef(run.mode().get()), 0);
    return run.length();
  }

  /** Adds to a big-endian number, which wraps. */
  private static void add(byte[] number, int amount) {
    int carry = amount;
    for (int i = number.length - 1; i >= 0; i--) {
      carry += number[i] & 0xff;
      number[i] = (byte) carry;
      carry >>>= Byte.SIZE;
    }
  }
}
