package dev.stemma.web.access;

import io.quarkus.security.AuthenticationFailedException;
import io.quarkus.security.identity.AuthenticationRequestContext;
import io.quarkus.security.identity.IdentityProvider;
import io.quarkus.security.identity.SecurityIdentity;
import io.quarkus.security.identity.request.UsernamePasswordAuthenticationRequest;
import io.quarkus.security.runtime.QuarkusPrincipal;
import io.quarkus.security.runtime.QuarkusSecurityIdentity;
import io.smallrye.mutiny.Uni;
import jakarta.inject.Inject;
import jakarta.inject.Singleton;
import java.util.Optional;

/** Answers Quarkus's HTTP Basic authentication from the file of users. */
@Singleton
public class PasswordCheck implements IdentityProvider<UsernamePasswordAuthenticationRequest> {

  @Inject Login login;

  @Override
  public Class<UsernamePasswordAuthenticationRequest> getRequestType() {
    return UsernamePasswordAuthenticationRequest.class;
  }

  @Override
  public Uni<SecurityIdentity> authenticate(
      UsernamePasswordAuthenticationRequest request, AuthenticationRequestContext context) {
    return context.runBlocking(
        () ->
            Optional.ofNullable(login.users())
                .flatMap(
                    users ->
                        users.verify(
                            request.getUsername(), new String(request.getPassword().getPassword())))
                .map(user -> identity(user.name(), user.role()))
                .orElseThrow(AuthenticationFailedException::new));
  }

  static SecurityIdentity identity(String name, Role role) {
    return QuarkusSecurityIdentity.builder()
        .setPrincipal(new QuarkusPrincipal(name))
        .addRoles(role.roles())
        .build();
  }
}
