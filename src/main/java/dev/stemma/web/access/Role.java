package dev.stemma.web.access;

import static java.util.stream.Collectors.toSet;

import com.fasterxml.jackson.annotation.JsonValue;
import dev.stemma.util.TextUtils;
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

  public static Role parse(String word) {
    return TextUtils.constant(Role.class, "role", word);
  }

  Set<String> roles() {
    return EnumSet.range(VIEWER, this).stream().map(TextUtils::of).collect(toSet());
  }

  @JsonValue
  @Override
  public String toString() {
    return TextUtils.of(this);
  }
}
