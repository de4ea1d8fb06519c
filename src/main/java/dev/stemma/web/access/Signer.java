package dev.stemma.web.access;

import dev.stemma.decisions.DecisionLog;
import dev.stemma.web.Server;
import io.quarkus.security.identity.SecurityIdentity;
import jakarta.inject.Named;
import jakarta.inject.Singleton;
import org.jspecify.annotations.Nullable;

/** Signs decisions. Who has logged in signs with that name, whatever the request says. */
@Named("signer")
@Singleton
public class Signer {
  private final SecurityIdentity identity;

  Signer(SecurityIdentity identity) {
    this.identity = identity;
  }

  /** Null without a login. */
  public @Nullable String name() {
    return Server.login().isRequired() ? identity.getPrincipal().getName() : null;
  }

  public DecisionLog.Signature sign(@Nullable String by, @Nullable String reason) {
    String name = name();
    return DecisionLog.Signature.of(name == null ? by : name, reason);
  }
}
