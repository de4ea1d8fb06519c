package dev.stemma.util;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.nio.ByteBuffer;
import java.security.MessageDigest;
import org.apache.commons.codec.binary.Hex;
import org.apache.commons.codec.digest.DigestUtils;

/** SHA-256 hashes, in lower-case hex. */
public final class Sha256 {
  private Sha256() {}

  public static String of(String text) {
    return DigestUtils.sha256Hex(text);
  }

  /** Each part is preceded by its length, so that no two lists of parts give the same bytes. */
  public static String ofParts(Iterable<String> parts) {
    MessageDigest digest = DigestUtils.getSha256Digest();
    for (String part : parts) {
      byte[] bytes = part.getBytes(UTF_8);
      digest.update(ByteBuffer.allocate(Integer.BYTES).putInt(bytes.length).array());
      digest.update(bytes);
    }
    return Hex.encodeHexString(digest.digest());
  }
}
