package dev.inlay.benchmarks.workloads.apart;

import dev.inlay.benchmarks.guest.Workload;
import java.security.GeneralSecurityException;
import javax.crypto.Cipher;
import javax.crypto.spec.GCMParameterSpec;
import javax.crypto.spec.SecretKeySpec;

/** Encrypts records of 16 KB with AES in GCM, as TLS does. */
public final class Ciphers implements Workload {
  private final SecretKeySpec key = new SecretKeySpec(new byte[16], "AES");
  private final byte[] plain = new byte[16_384];

  @Override
  public long run() throws GeneralSecurityException {
    Cipher cipher = Cipher.getInstance("AES/GCM/NoPadding");
    byte[] nonce = new byte[12];
    long total = 0;
    for (byte record = 0; record < 32; record++) {
      nonce[0] = record;
      cipher.init(Cipher.ENCRYPT_MODE, key, new GCMParameterSpec(128, nonce));
      byte[] coded = cipher.doFinal(plain);
      total = 31 * total + coded[coded.length - 1];
    }
    return total;
  }
}
