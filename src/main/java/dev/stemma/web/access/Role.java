package dev.stemma.web.access;

import static java.util.stream.Collectors.toSet;

import dev.stemma.util.Enums;
import java.util.EnumSet;
import java.util.Set;

/** The roles. Each may do all that those before it may. */
public enum Role {
  /** Reads pages and the API. */
  VIEWER,
  /** Also uses the console, triages, decides and exports. */
  AUDITOR,
  /** Also imports, deletes, erases and backs up. */
  ADMIN;

  /** The names that {@code @RolesAllowed} takes. */
  public static final String VIEW = "viewer";

  public static final String AUDIT = "auditor";
  public static final String ADMINISTER = "admin";

  Set<String> roles() {
    return EnumSet.range(VIEWER, this).stream().map(Enums::word).collect(toSet());
  }

  @Override
  public String toString() {
    return Enums.word(this);
  }
}
