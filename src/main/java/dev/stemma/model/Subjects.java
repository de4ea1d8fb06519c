package dev.stemma.model;

import dev.stemma.util.Problem;
import dev.stemma.util.Typos;
import dev.stemma.util.UserText;
import java.util.Collection;
import org.jspecify.annotations.Nullable;

/** The one check of a subject that a user has typed. */
public final class Subjects {
  private Subjects() {}

  /** A misspelt subject must not pass for one about whom nothing was found. Null is any. */
  public static void requireAmong(@Nullable String typed, Collection<String> subjects) {
    if (typed != null && !subjects.contains(typed)) {
      throw Problem.badRequest(
          "This snapshot has no record about %s. %s"
              .formatted(
                  UserText.quote(typed),
                  Typos.nearest(typed, subjects)
                      .map(other -> "Did you mean " + UserText.quote(other) + "?")
                      .orElse("Its records name no subject.")));
    }
  }
}
