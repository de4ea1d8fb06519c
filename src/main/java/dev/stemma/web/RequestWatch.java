package dev.stemma.web;

import dev.stemma.ingest.Examples;
import dev.stemma.model.InputLimit;
import dev.stemma.util.Cancellation;
import dev.stemma.util.Problem;
import io.vertx.core.http.HttpServerResponse;
import jakarta.inject.Inject;
import jakarta.ws.rs.container.ContainerRequestContext;
import jakarta.ws.rs.core.MediaType;
import jakarta.ws.rs.core.UriInfo;
import java.util.concurrent.TimeUnit;
import java.util.concurrent.atomic.AtomicBoolean;
import org.jboss.resteasy.reactive.server.ServerRequestFilter;
import org.jboss.resteasy.reactive.server.core.CurrentRequestManager;

/**
 * Stops the work on a question or an upload whose client has left, or whose deadline has passed.
 */
final class RequestWatch {
  @Inject Examples examples;

  /** Other changes are short, and are better finished than left halfway. */
  @ServerRequestFilter
  void watch(ContainerRequestContext request, HttpServerResponse response) {
    boolean asks = request.getMethod().equals("GET");
    boolean uploads = MediaType.MULTIPART_FORM_DATA_TYPE.isCompatible(request.getMediaType());
    long deadline =
        System.nanoTime() + TimeUnit.SECONDS.toNanos(InputLimit.REQUEST_SECONDS.value());
    // The thread goes on to other work, which this request must not stop.
    var underWay = new AtomicBoolean(asks || uploads);
    CurrentRequestManager.get().registerCompletionCallback(failure -> underWay.set(false));
    Cancellation.watch(
        () -> {
          if (underWay.get() && response.closed()) {
            throw Problem.badRequest("The client has left.");
          }
          if (underWay.get()
              && asks
              && !response.headWritten()
              && System.nanoTime() - deadline > 0) {
            throw Problem.unavailable(
                "This took "
                    + InputLimit.REQUEST_SECONDS.passed()
                    + ". Ask for less, or use the command, which has no such limit.");
          }
        });
  }

  /** A program that has started the demo counts on its examples. A person sees them arrive. */
  @ServerRequestFilter
  void awaitExamples(UriInfo request) {
    if (request.getPath().startsWith("/api/")) {
      examples.await();
    }
  }
}
