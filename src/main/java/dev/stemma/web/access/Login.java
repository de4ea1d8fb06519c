package dev.stemma.web.access;

import dev.stemma.util.UserText;
import java.net.URI;
import org.jspecify.annotations.Nullable;

/**
 * Whom a server lets in: its users, or without any, whoever has its token. Loopback alone would let
 * in every account on the machine.
 */
public record Login(@Nullable Users users, @Nullable String token) {
  public static Login byPassword(Users users) {
    return new Login(users, null);
  }

  public static Login byToken(String token) {
    return new Login(null, token);
  }

  /** Whether visitors give a name and a password. */
  public boolean isRequired() {
    return users != null;
  }

  /** The address that lets a browser in. */
  public String linkTo(URI address) {
    return address + (token == null ? "" : "?token=" + UserText.percentEncoded(token));
  }
}
