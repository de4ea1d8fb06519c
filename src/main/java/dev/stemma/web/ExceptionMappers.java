package dev.stemma.web;

import static java.util.Objects.requireNonNullElse;

import dev.stemma.ingest.ImportTempFiles;
import dev.stemma.model.InputError;
import dev.stemma.model.InputRefusedException;
import dev.stemma.store.OtherSpellingException;
import dev.stemma.util.Json;
import dev.stemma.util.Problem;
import dev.stemma.util.ProblemDocument;
import dev.stemma.util.RedactedException;
import dev.stemma.web.html.ErrorPage;
import dev.stemma.web.http.Responses;
import dev.stemma.web.http.Url;
import io.netty.handler.codec.http2.Http2Error;
import io.quarkus.security.ForbiddenException;
import io.vertx.core.http.HttpServerRequest;
import io.vertx.core.http.HttpServerResponse;
import io.vertx.core.http.HttpVersion;
import jakarta.ws.rs.WebApplicationException;
import jakarta.ws.rs.core.HttpHeaders;
import jakarta.ws.rs.core.MediaType;
import jakarta.ws.rs.core.Response;
import jakarta.ws.rs.core.UriInfo;
import java.io.IOException;
import java.util.List;
import java.util.Optional;
import org.apache.commons.lang3.Strings;
import org.jboss.resteasy.reactive.server.ServerExceptionMapper;
import org.jboss.resteasy.reactive.server.core.CurrentRequestManager;

/** Turns whatever went wrong into a problem document for the API, or a page for a person. */
final class ExceptionMappers {

  private static final int RETRY_SECONDS = 10;
  private static final System.Logger LOG = System.getLogger(ExceptionMappers.class.getName());

  @ServerExceptionMapper
  Response problem(Problem problem, UriInfo request, HttpHeaders headers) {
    if (problem instanceof OtherSpellingException other) {
      Optional<Url> meant = Url.of(request).replacing(other.spelling(), other.id());
      if (meant.isPresent()) {
        return Responses.redirect(Response.Status.TEMPORARY_REDIRECT, meant.get().toString());
      }
    }
    return answer(
        problem.document(),
        problem instanceof InputRefusedException refusal ? refusal.errors() : List.of(),
        request,
        headers);
  }

  @ServerExceptionMapper
  Response unroutable(WebApplicationException failure, UriInfo request, HttpHeaders headers) {
    if (failure.getCause() instanceof Problem problem) {
      return problem(problem, request, headers);
    }
    int status = failure.getResponse().getStatus();
    if (status == 500) {
      return unexpected(failure, request, headers);
    }
    String detail =
        switch (status) {
          case 404 -> "There is nothing at this address. Check it for a slip.";
          case 405 -> "This address does not take that method.";
          case 406 -> "This address has nothing of a type that the Accept header allows.";
          case 413 ->
              "The request is too large. If it holds a file, check that its part has a file name.";
          case 415 ->
              "This address does not take that type of content. Files go in multipart parts named"
                  + " `file`.";
          default -> "The request could not be read. Check its headers and its body.";
        };
    return answer(ProblemDocument.of(status, detail), List.of(), request, headers);
  }

  @ServerExceptionMapper
  Response forbidden(ForbiddenException failure, UriInfo request, HttpHeaders headers) {
    return answer(
        ProblemDocument.of(
            403,
            "Your role does not allow this. The console, triage, decisions and exports take an"
                + " auditor; importing, deleting and backups take an admin."),
        List.of(),
        request,
        headers);
  }

  /** An upload is written to disk before any of Stemma's code sees it. */
  @ServerExceptionMapper
  Response unwritable(IOException failure, UriInfo request, HttpHeaders headers) {
    if (currentResponse().closed()
        || !Strings.CI.startsWith(
            headers.getHeaderString(HttpHeaders.CONTENT_TYPE), MediaType.MULTIPART_FORM_DATA)) {
      return unexpected(failure, request, headers);
    }
    LOG.log(
        System.Logger.Level.WARNING,
        "An upload could not be written",
        RedactedException.of(failure));
    return problem(ImportTempFiles.noRoom(), request, headers);
  }

  @ServerExceptionMapper
  Response unexpected(Throwable failure, UriInfo request, HttpHeaders headers) {
    // That a client has hung up is no fault of Stemma's, or of its disk.
    if (!currentResponse().closed()) {
      LOG.log(System.Logger.Level.ERROR, "A request failed", RedactedException.of(failure));
    }
    return answer(ProblemDocument.unexpected(), List.of(), request, headers);
  }

  private static Response answer(
      ProblemDocument problem, List<InputError> errors, UriInfo request, HttpHeaders headers) {
    if (currentResponse().headWritten()) {
      breakOff();
    }
    Response.ResponseBuilder response = Response.status(problem.status());
    if (problem.status() == 503) {
      response.header(HttpHeaders.RETRY_AFTER, RETRY_SECONDS);
    }
    String accepted = requireNonNullElse(headers.getHeaderString(HttpHeaders.ACCEPT), "");
    // Java's old HTTP client asks for HTML and GIF pictures by default, and is no browser.
    boolean browsing = accepted.startsWith(MediaType.TEXT_HTML) && !accepted.contains("image/gif");
    return request.getPath().startsWith("/api/") && !browsing
        ? response.type(ProblemDocument.MEDIA_TYPE).entity(Json.write(problem)).build()
        : response
            .type("text/html;charset=UTF-8")
            .entity(ErrorPage.render(problem, errors))
            .build();
  }

  /**
   * It is too late for a status, and only a broken transfer keeps half a file from passing for a
   * whole one. Closing waits for what is queued, so an answer that was written meanwhile would
   * still get out, and end the transfer properly.
   */
  private static void breakOff() {
    HttpServerRequest request = CurrentRequestManager.get().unwrap(HttpServerRequest.class);
    if (request.version() == HttpVersion.HTTP_2) {
      request.response().reset(Http2Error.INTERNAL_ERROR.code());
    } else {
      request
          .connection()
          .close()
          .otherwiseEmpty()
          .toCompletionStage()
          .toCompletableFuture()
          .join();
    }
  }

  private static HttpServerResponse currentResponse() {
    return CurrentRequestManager.get().unwrap(HttpServerResponse.class);
  }
}
