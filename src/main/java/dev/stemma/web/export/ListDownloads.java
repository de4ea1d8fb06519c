package dev.stemma.web.export;

import static java.util.Objects.requireNonNullElse;

import dev.stemma.export.Exports;
import dev.stemma.store.Snapshots;
import dev.stemma.util.Json;
import dev.stemma.util.Listing;
import dev.stemma.util.Problem;
import dev.stemma.util.ProblemDocument;
import dev.stemma.web.access.Visitor;
import dev.stemma.web.http.BooleanParams;
import dev.stemma.web.http.Paging;
import io.quarkus.security.ForbiddenException;
import io.quarkus.vertx.http.runtime.filters.Filters;
import io.vertx.core.http.HttpMethod;
import jakarta.enterprise.event.Observes;
import jakarta.inject.Inject;
import jakarta.ws.rs.container.ContainerResponseContext;
import jakarta.ws.rs.core.HttpHeaders;
import jakarta.ws.rs.core.Response;
import jakarta.ws.rs.core.UriInfo;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.jboss.resteasy.reactive.server.ServerRequestFilter;
import org.jboss.resteasy.reactive.server.ServerResponseFilter;

/**
 * Gives any list of a snapshot whole, as CSV, if its address ends in {@code .csv}. The list's own
 * route makes it, so a download has the same filters and rows as the list, and no list can lack
 * one.
 */
public class ListDownloads {
  /** The double counts have a file of their own, with a row for each origin and member. */
  private static final Pattern DOWNLOAD =
      Pattern.compile("(/api/v1/snapshots/[^/]+/(?!double-counts).+)\\.csv");

  private static final Pattern LIST = Pattern.compile("/api/v1/snapshots/([^/]+)/(.+)");

  private static final int AFTER_ACCESS_CHECKS = 0;

  @Inject Snapshots snapshots;
  @Inject Exports exports;
  @Inject Visitor visitor;

  /** On the address as it was sent: JAX-RS would decode a rewritten one a second time. */
  void askForTheWholeList(@Observes Filters filters) {
    filters.register(
        context -> {
          Matcher download = DOWNLOAD.matcher(context.request().path());
          if (download.matches() && context.request().method().equals(HttpMethod.GET)) {
            context.reroute(
                download.group(1)
                    + "?"
                    + Paging.AS_CSV
                    + "&"
                    + requireNonNullElse(context.request().query(), ""));
          } else {
            context.next();
          }
        },
        AFTER_ACCESS_CHECKS);
  }

  @ServerRequestFilter
  public void check(UriInfo request) {
    if (isDownload(request) && !visitor.mayAudit()) {
      throw new ForbiddenException();
    }
    if (isDownload(request) && BooleanParams.isOn(request, "omitText")) {
      throw Problem.badRequest(
          "A list cannot lose its text. Export the report or the findings without text instead.");
    }
  }

  @ServerResponseFilter
  public void writeAsCsv(UriInfo request, ContainerResponseContext response) {
    Matcher route = LIST.matcher(request.getPath());
    if (isDownload(request) && route.matches() && response.getEntity() instanceof Listing listing) {
      Response download =
          ExportApi.download(
              exports.list(
                  snapshots.get(route.group(1)),
                  route.group(2),
                  listing.list().items(),
                  request.getQueryParameters().getFirst("base")));
      response.setEntity(download.getEntity());
      response.getHeaders().putAll(download.getHeaders());
    } else if (isDownload(request) && response.getStatus() == 200) {
      response.setStatus(404);
      response.setEntity(Json.write(ProblemDocument.of(404, "Only a list can be had as CSV.")));
      response.getHeaders().remove(HttpHeaders.CONTENT_DISPOSITION);
      response.getHeaders().putSingle(HttpHeaders.CONTENT_TYPE, ProblemDocument.MEDIA_TYPE);
    }
  }

  private static boolean isDownload(UriInfo request) {
    return request.getQueryParameters().containsKey(Paging.AS_CSV);
  }
}
