package dev.stemma.model;

import com.fasterxml.jackson.annotation.JsonValue;
import dev.stemma.util.Problem;
import dev.stemma.util.Sha256;
import dev.stemma.util.UserText;
import java.text.Normalizer;
import java.util.regex.Pattern;
import org.apache.commons.lang3.StringUtils;

/** The name of a store: a series of snapshots in which one id means one record. */
public record StoreName(@JsonValue String value) {
  private static final Pattern ALLOWED =
      Pattern.compile("[\\p{L}\\p{N}]([\\p{L}\\p{M}\\p{N} ._:-]{0,98}[\\p{L}\\p{M}\\p{N}])?");

  public StoreName {
    value = Normalizer.normalize(value, Normalizer.Form.NFC);
    if (!ALLOWED.matcher(value).matches()) {
      throw Problem.badRequest(
          UserText.quote(value)
              + " cannot name a store. Use up to 100 letters, digits, spaces and . _ : - and begin"
              + " and end with a letter or digit.");
    }
  }

  /** The nearest allowed name to a snapshot's, with room for some more. */
  public static StoreName after(String name) {
    String allowed =
        StringUtils.left(name, 80)
            .replaceAll("[^\\p{L}\\p{M}\\p{N}._:-]+", " ")
            .replaceAll("^[^\\p{L}\\p{N}]+|[^\\p{L}\\p{M}\\p{N}]+$", "");
    return new StoreName(StringUtils.defaultIfEmpty(allowed, "store"));
  }

  /** What the keys of this store's ledger entries begin with. */
  public String ledger() {
    return Sha256.of(value).substring(0, 16);
  }

  @Override
  public String toString() {
    return value;
  }
}
