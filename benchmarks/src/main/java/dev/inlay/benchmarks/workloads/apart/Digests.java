package dev.inlay.benchmarks.workloads.apart;

import dev.inlay.benchmarks.guest.Workload;
import dev.inlay.benchmarks.workloads.Inputs;
import java.nio.charset.StandardCharsets;
import java.security.MessageDigest;
import java.security.NoSuchAlgorithmException;
import java.util.Arrays;
import java.util.Base64;

/** Takes the SHA-256 of a document, of its Base64 form and of each of many short keys. */
public final class Digests implements Workload {
  private final byte[] document =
      String.join(" ", Inputs.words(20_000)).getBytes(StandardCharsets.UTF_8);

  @Override
  public long run() throws NoSuchAlgorithmException {
    MessageDigest digest = MessageDigest.getInstance("SHA-256");
    byte[] text = Base64.getEncoder().encode(document);
    long total = Arrays.hashCode(digest.digest(text));
    total += Arrays.hashCode(digest.digest(Base64.getDecoder().decode(text)));
    for (int key = 0; key < 1000; key++) {
      digest.update(document, key, 40);
      total = 31 * total + digest.digest()[0];
    }
    return total;
  }
}
