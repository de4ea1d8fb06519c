package dev.stemma.web;

import dev.stemma.model.InputLimit;
import dev.stemma.util.Json;
import dev.stemma.util.ProblemDocument;
import dev.stemma.web.access.Login;
import io.quarkus.vertx.http.runtime.filters.Filters;
import io.vertx.core.http.HttpServerRequest;
import io.vertx.ext.web.RoutingContext;
import jakarta.enterprise.event.Observes;
import jakarta.inject.Inject;
import java.util.Map;
import java.util.regex.Pattern;
import org.apache.commons.lang3.Strings;
import org.apache.commons.lang3.math.NumberUtils;

/**
 * Stands before every route. A browser sends its cookie or password whoever asks it to, so a page
 * from another site must not be able to use it to reach Stemma.
 */
final class CrossSiteFilter {
  private static final int PRIORITY = 1000;
  private static final Pattern LOOPBACK_HOST =
      Pattern.compile("(?i)(localhost|127(\\.\\d+){3}|\\[(:|(0:){6}0):1\\])(:\\d+)?");
  private static final Pattern BROKEN_ESCAPE = Pattern.compile("%(?!\\p{XDigit}{2})");
  private static final Map<String, String> HEADERS =
      Map.of(
          "Content-Security-Policy",
              "default-src 'self'; base-uri 'none'; form-action 'self'; frame-ancestors 'none'",
          "X-Content-Type-Options", "nosniff",
          "Referrer-Policy", "same-origin");

  @Inject Login login;

  void register(@Observes Filters filters) {
    filters.register(this::check, PRIORITY);
  }

  private void check(RoutingContext context) {
    HttpServerRequest request = context.request();
    context.response().headers().addAll(HEADERS);
    String host = String.valueOf(request.authority());
    // With a login any name will do, since a browser sends a password only to the name it is for.
    if (!login.isRequired() && !LOOPBACK_HOST.matcher(host).matches()) {
      turnAway(
          context, 403, "Stemma answers only as localhost or 127.0.0.1. Use one of those names.");
    } else if (isFromAnotherSite(request, host)) {
      turnAway(context, 403, "Stemma takes no requests from other sites' pages.");
    } else if (NumberUtils.toLong(request.getHeader("Content-Length"))
        > InputLimit.FILE_BYTES.value()) {
      turnAway(
          context,
          413,
          "This upload has " + InputLimit.FILE_BYTES.passed() + ". Split the export.");
    } else if (BROKEN_ESCAPE.matcher(request.uri()).find()) {
      turnAway(
          context, 400, "The address has a % that begins no escape. Write a percent sign as %25.");
    } else {
      context.next();
    }
  }

  /** A link that the user follows may come from anywhere. An image or a form may not. */
  private static boolean isFromAnotherSite(HttpServerRequest request, String host) {
    String origin = request.getHeader("Origin");
    String site = String.valueOf(request.getHeader("Sec-Fetch-Site"));
    boolean embedded =
        site.endsWith("-site") && !"document".equals(request.getHeader("Sec-Fetch-Dest"));
    return embedded || (origin != null && !isSameOrigin(origin, host, site));
  }

  /**
   * A proxy may pass the host on without its port. A browser then says if only the port differs.
   */
  private static boolean isSameOrigin(String origin, String host, String site) {
    String authority = origin.replaceFirst("^https?://", "");
    String usualPort = origin.startsWith("https:") ? ":443" : ":80";
    return Strings.CI.equalsAny(host, authority, authority + usualPort)
        || (!site.endsWith("-site") && host.equalsIgnoreCase(authority.replaceFirst(":\\d+$", "")));
  }

  private static void turnAway(RoutingContext context, int status, String detail) {
    context
        .response()
        .setStatusCode(status)
        .putHeader("Content-Type", ProblemDocument.MEDIA_TYPE)
        .putHeader("Connection", "close")
        .end(Json.write(ProblemDocument.of(status, detail)));
  }
}
