package dev.stemma.web.access;

import dev.stemma.decisions.DecisionLog;
import io.quarkus.security.identity.SecurityIdentity;
import jakarta.inject.Inject;
import jakarta.inject.Named;
import jakarta.inject.Singleton;
import org.jspecify.annotations.Nullable;

/** Signs decisions. Who has logged in signs with that name, whatever the request says. */
@Named("signer")
@Singleton
public class Signer {

  @Inject Login login;

  @Inject SecurityIdentity identity;

  /** Null without a login. */
  public @Nullable String name() {
    return login.isRequired() ? identity.getPrincipal().getName() : null;
  }

  public @Nullable String nameOr(@Nullable String by) {
    return login.isRequired() ? name() : by;
  }

  public DecisionLog.Signature sign(@Nullable String by, @Nullable String reason) {
    return DecisionLog.Signature.of(nameOr(by), reason);
  }
}
