// modes: mixed stress
import java.nio.ByteBuffer;
import java.nio.CharBuffer;
import java.nio.charset.StandardCharsets;
import java.security.MessageDigest;
import java.util.Arrays;
import java.util.Base64;
import java.util.HexFormat;
import java.util.List;
import java.util.Random;
import java.util.zip.CRC32C;
import javax.crypto.Cipher;
import javax.crypto.spec.GCMParameterSpec;
import javax.crypto.spec.IvParameterSpec;
import javax.crypto.spec.SecretKeySpec;
import support.Show;

/** The codes whose inner loops the host runs: at the edges of blocks, in pieces and in place. */
public class DigestsAndCiphers {
  static final Random RANDOM = new Random(7);
  static final int[] LENGTHS = {0, 1, 15, 16, 17, 63, 64, 129, 200, 8192, 8193, 20_011};

  static byte[] bytes(int length) {
    byte[] bytes = new byte[length];
    RANDOM.nextBytes(bytes);
    return bytes;
  }

  static void digests(String name) throws Exception {
    MessageDigest digest = MessageDigest.getInstance(name);
    MessageDigest other = MessageDigest.getInstance(name);
    for (int length : LENGTHS) {
      byte[] data = bytes(length + 3);
      digest.update(data, 3, length);
      other.update(((MessageDigest) digest.clone()).digest());
      digest.update(other.digest(data));
    }
    System.out.println(name + " " + HexFormat.of().formatHex(digest.digest()));
  }

  static Cipher cipher(String name, int direction, byte[] key, byte[] iv) throws Exception {
    Cipher cipher = Cipher.getInstance(name);
    var secret = new SecretKeySpec(key, name.split("/")[0]);
    if (name.contains("GCM")) {
      cipher.init(direction, secret, new GCMParameterSpec(128, iv));
      cipher.updateAAD(key, 1, 13);
    } else {
      cipher.init(direction, secret, name.contains("ECB") ? null : new IvParameterSpec(iv));
    }
    return cipher;
  }

  static void ciphers(String name, int keySize, int ivSize) throws Exception {
    int hash = 0;
    for (int length : LENGTHS) {
      byte[] key = bytes(keySize);
      byte[] iv = bytes(ivSize);
      // The counter carries through every byte.
      Arrays.fill(iv, length % 2, ivSize, (byte) -1);
      byte[] plain = bytes(length);
      Cipher encryptor = cipher(name, Cipher.ENCRYPT_MODE, key, iv);
      byte[] coded = new byte[length + 40];
      int end = 5;
      for (int at = 0, step; at < length; at += step) {
        step = 1 + RANDOM.nextInt(length - at);
        end += encryptor.update(plain, at, step, coded, end);
      }
      end += encryptor.doFinal(coded, end);
      hash = 31 * hash + Arrays.hashCode(coded);
      int size =
          cipher(name, Cipher.DECRYPT_MODE, key, iv).doFinal(coded, 5, end - 5, coded, length % 8);
      if (!Arrays.equals(plain, 0, length, coded, length % 8, length % 8 + size)) {
        System.out.println(name + " loses " + length);
      }
    }
    System.out.println(name + " " + keySize + " " + hash);
  }

  static void base64(Base64.Encoder encoder, Base64.Decoder decoder) {
    for (int length : LENGTHS) {
      byte[] data = bytes(length);
      byte[] text = encoder.encode(data);
      System.out.println(Arrays.hashCode(text) + " " + Arrays.equals(data, decoder.decode(text)));
      for (char fault : "=-/\né".toCharArray()) {
        byte[] damaged = Arrays.copyOf(text, Math.max(1, text.length));
        damaged[RANDOM.nextInt(damaged.length)] = (byte) fault;
        Show.value("damaged", () -> Arrays.hashCode(decoder.decode(damaged)));
      }
    }
  }

  static void checksums() {
    CRC32C checksum = new CRC32C();
    for (int length : LENGTHS) {
      byte[] data = bytes(length + 1);
      checksum.update(data, 1, length);
      checksum.update(length);
      checksum.update(ByteBuffer.allocateDirect(data.length).put(data).position(1));
      System.out.println(checksum.getValue());
    }
  }

  /** The host's optimiser brings other code for these functions, but only after many calls. */
  static void whenTheHostIsHot() throws Exception {
    byte[] blocks = bytes(384);
    for (String name : List.of("SHA-512", "SHA-256", "SHA-1", "MD5")) {
      MessageDigest digest = MessageDigest.getInstance(name);
      for (int i = 0; i < 150_000; i++) {
        blocks[i % 128]++;
        digest.update(blocks, 0, 128 * (1 + i % 3));
      }
      System.out.println(name + " " + HexFormat.of().formatHex(digest.digest()));
    }
    for (String mode : List.of("ECB", "CBC", "CTR")) {
      Cipher cipher =
          cipher("AES/" + mode + "/NoPadding", Cipher.DECRYPT_MODE, bytes(16), bytes(16));
      byte[] output = new byte[blocks.length];
      for (int i = 0; i < 30_000; i++) {
        cipher.update(blocks, 0, 128 * (1 + i % 3), output);
        blocks[i % 128] ^= output[127 - i % 128];
      }
      System.out.println(mode + " " + Arrays.hashCode(blocks));
    }
  }

  public static void main(String[] arguments) throws Exception {
    whenTheHostIsHot();
    for (String name :
        "MD2 MD5 SHA-1 SHA-224 SHA-256 SHA-384 SHA-512 SHA-512/256 SHA3-256".split(" ")) {
      digests(name);
    }
    for (String mode : List.of("ECB/PKCS5Padding", "CBC/PKCS5Padding", "CTR/NoPadding")) {
      ciphers("AES/" + mode, 16, 16);
      ciphers("AES/" + mode, 32, 16);
      ciphers("DES/" + mode, 8, 8);
    }
    ciphers("AES/GCM/NoPadding", 16, 12);
    ciphers("AES/GCM/NoPadding", 24, 40);
    Show.value(
        "forged",
        () ->
            cipher("AES/GCM/NoPadding", Cipher.DECRYPT_MODE, bytes(16), bytes(12))
                .doFinal(bytes(99)));
    base64(Base64.getEncoder(), Base64.getDecoder());
    base64(Base64.getUrlEncoder().withoutPadding(), Base64.getUrlDecoder());
    base64(Base64.getMimeEncoder(), Base64.getMimeDecoder());
    checksums();
    for (String text : List.of("déjà vu ".repeat(9), "déjà vu ".repeat(5) + "€ and more")) {
      Show.value(
          "Latin-1",
          () ->
              StandardCharsets.ISO_8859_1
                  .encode(CharBuffer.wrap(text.toCharArray(), 1, 49))
                  .hashCode());
    }
  }
}
