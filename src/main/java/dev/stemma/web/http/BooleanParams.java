package dev.stemma.web.http;

import dev.stemma.util.Problem;
import dev.stemma.util.UserText;
import jakarta.ws.rs.core.UriInfo;
import java.util.Locale;

/**
 * Reads parameters that are on or off. A bare {@code ?strict} is on, as it is on a command line.
 */
public final class BooleanParams {
  private BooleanParams() {}

  public static boolean isOn(UriInfo request, String name) {
    String value = request.getQueryParameters().getFirst(name);
    return value != null
        && switch (value.toLowerCase(Locale.ROOT)) {
          case "", "true", "1", "on", "yes" -> true;
          case "false", "0", "off", "no" -> false;
          default ->
              throw Problem.badRequest(
                  name + " must be true or false, not " + UserText.quote(value) + ".");
        };
  }
}
