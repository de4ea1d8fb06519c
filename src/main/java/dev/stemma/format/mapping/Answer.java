package dev.stemma.format.mapping;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.stemma.util.Problem;
import dev.stemma.util.UserText;
import java.net.URLDecoder;
import org.apache.commons.lang3.StringUtils;

/** A user has given the {@link Setting} with this key the choice with this value. */
public record Answer(String key, String value) {
  public String encoded() {
    return UserText.percentEncoded(key) + "=" + UserText.percentEncoded(value);
  }

  /** From {@code KEY=VALUE}, each of them URL-encoded. */
  public static Answer parse(String text) {
    try {
      return new Answer(
          URLDecoder.decode(StringUtils.substringBefore(text, "="), UTF_8),
          URLDecoder.decode(StringUtils.substringAfter(text, "="), UTF_8));
    } catch (IllegalArgumentException e) {
      throw Problem.badRequest(
          UserText.quote(text)
              + " is no answer. Write KEY=VALUE, with each of the two URL-encoded.");
    }
  }
}
