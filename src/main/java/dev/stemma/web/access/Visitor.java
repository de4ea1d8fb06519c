package dev.stemma.web.access;

import io.quarkus.security.identity.SecurityIdentity;
import jakarta.inject.Named;
import jakarta.inject.Singleton;

/** Lets templates offer only what the one who is looking may do. The routes guard themselves. */
@Named("visitor")
@Singleton
public class Visitor {
  private final SecurityIdentity identity;

  Visitor(SecurityIdentity identity) {
    this.identity = identity;
  }

  public boolean mayAudit() {
    return identity.hasRole(Role.AUDIT);
  }

  public boolean mayAdminister() {
    return identity.hasRole(Role.ADMINISTER);
  }
}
