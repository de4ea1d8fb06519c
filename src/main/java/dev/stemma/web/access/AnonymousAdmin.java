package dev.stemma.web.access;

import dev.stemma.web.Server;
import io.quarkus.security.identity.IdentityProviderManager;
import io.quarkus.security.identity.SecurityIdentity;
import io.quarkus.vertx.http.runtime.security.ChallengeData;
import io.quarkus.vertx.http.runtime.security.HttpAuthenticationMechanism;
import io.smallrye.mutiny.Uni;
import io.vertx.ext.web.RoutingContext;
import jakarta.inject.Singleton;

/**
 * Without a login, gives each request every role. So routes are guarded the same way in both cases.
 */
@Singleton
public class AnonymousAdmin implements HttpAuthenticationMechanism {
  private static final int BEFORE_BASIC = 10_000;

  @Override
  public Uni<SecurityIdentity> authenticate(
      RoutingContext context, IdentityProviderManager providers) {
    return Server.login().isRequired()
        ? Uni.createFrom().nullItem()
        : Uni.createFrom().item(PasswordCheck.identity("owner", Role.ADMIN));
  }

  @Override
  public Uni<ChallengeData> getChallenge(RoutingContext context) {
    return Uni.createFrom().nullItem();
  }

  @Override
  public int getPriority() {
    return BEFORE_BASIC;
  }
}
