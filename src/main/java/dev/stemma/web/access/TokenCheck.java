package dev.stemma.web.access;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.Objects.requireNonNullElse;

import dev.stemma.util.Json;
import dev.stemma.util.ProblemDocument;
import dev.stemma.util.Sha256;
import dev.stemma.web.html.ErrorPage;
import dev.stemma.web.http.Url;
import io.netty.handler.codec.http.QueryStringDecoder;
import io.quarkus.security.identity.IdentityProviderManager;
import io.quarkus.security.identity.SecurityIdentity;
import io.quarkus.vertx.http.runtime.filters.Filters;
import io.quarkus.vertx.http.runtime.security.ChallengeData;
import io.quarkus.vertx.http.runtime.security.HttpAuthenticationMechanism;
import io.smallrye.mutiny.Uni;
import io.vertx.core.http.Cookie;
import io.vertx.core.http.CookieSameSite;
import io.vertx.core.http.HttpMethod;
import io.vertx.core.http.HttpServerRequest;
import io.vertx.ext.web.RoutingContext;
import jakarta.enterprise.event.Observes;
import jakarta.inject.Inject;
import jakarta.inject.Singleton;
import java.security.MessageDigest;
import java.time.Duration;
import java.util.List;
import org.apache.commons.lang3.StringUtils;
import org.apache.commons.lang3.Strings;
import org.jspecify.annotations.Nullable;

/**
 * On a server without users, gives every role to a request that has the token: in a header, or in
 * the cookie that a visit to the printed address sets.
 */
@Singleton
public class TokenCheck implements HttpAuthenticationMechanism {
  private static final int BEFORE_BASIC = 10_000;
  private static final int BEFORE_AUTHENTICATION = 900;
  private static final String PARAMETER = "token";
  private static final Duration REMEMBERED = Duration.ofDays(365);

  private static final ProblemDocument MISSING =
      ProblemDocument.of(
          401,
          "Stemma needs its token. Open the address that `stemma serve` or `stemma demo` printed"
              + " when it started, which ends in `?token=…`. The token is also in the file `token`"
              + " of the data folder, `~/.stemma` by default. A program sends it as `Authorization:"
              + " Bearer TOKEN`.");

  @Inject Login login;

  void register(@Observes Filters filters) {
    filters.register(this::exchangeForCookie, BEFORE_AUTHENTICATION);
  }

  /**
   * The redirect keeps the token out of the address bar, and so out of links that get passed on.
   */
  private void exchangeForCookie(RoutingContext context) {
    String token = login.token();
    if (token == null
        || !HttpMethod.GET.equals(context.request().method())
        || !isSame(token, context.request().getParam(PARAMETER))) {
      context.next();
      return;
    }
    var address = new QueryStringDecoder(context.request().uri());
    context
        .response()
        .addCookie(
            Cookie.cookie(cookieName(token), cookieValue(token))
                .setPath("/")
                .setHttpOnly(true)
                .setSameSite(CookieSameSite.LAX)
                .setMaxAge(REMEMBERED.toSeconds()))
        .setStatusCode(303)
        .putHeader(
            "Location",
            new Url(context.normalizedPath(), address.parameters())
                .with(PARAMETER, null)
                .toString())
        .end();
  }

  @Override
  public Uni<SecurityIdentity> authenticate(
      RoutingContext context, IdentityProviderManager providers) {
    String token = login.token();
    return token != null && isShown(token, context.request())
        ? Uni.createFrom().item(PasswordCheck.identity("owner", Role.ADMIN))
        : Uni.createFrom().nullItem();
  }

  private static boolean isShown(String token, HttpServerRequest request) {
    String header = requireNonNullElse(request.getHeader("Authorization"), "");
    Cookie cookie = request.getCookie(cookieName(token));
    return (Strings.CI.startsWith(header, "Bearer ")
            && isSame(token, StringUtils.substringAfter(header, ' ').strip()))
        || (cookie != null && isSame(cookieValue(token), cookie.getValue()));
  }

  /** Cookies know no ports, and two servers on one machine must not overwrite each other's. */
  private static String cookieName(String token) {
    return "stemma-" + Sha256.of("name " + token).substring(0, 8);
  }

  /** A token may have characters that a cookie may not. */
  private static String cookieValue(String token) {
    return Sha256.of("value " + token);
  }

  /** In a time that does not tell how much of a guess was right. */
  private static boolean isSame(String secret, @Nullable String shown) {
    return shown != null && MessageDigest.isEqual(secret.getBytes(UTF_8), shown.getBytes(UTF_8));
  }

  @Override
  public Uni<Boolean> sendChallenge(RoutingContext context) {
    if (login.isRequired()) {
      return Uni.createFrom().item(false);
    }
    boolean isApi = context.normalizedPath().startsWith("/api/");
    context
        .response()
        .setStatusCode(MISSING.status())
        .putHeader("WWW-Authenticate", "Bearer realm=\"Stemma\"")
        .putHeader("Content-Type", isApi ? ProblemDocument.MEDIA_TYPE : "text/html;charset=UTF-8")
        .end(isApi ? Json.write(MISSING) : ErrorPage.render(MISSING, List.of()));
    return Uni.createFrom().item(true);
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
