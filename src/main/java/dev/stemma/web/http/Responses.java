package dev.stemma.web.http;

import dev.stemma.util.Problem;
import dev.stemma.util.RedactedException;
import dev.stemma.util.UserText;
import io.quarkus.qute.TemplateInstance;
import jakarta.ws.rs.core.Response;
import jakarta.ws.rs.core.StreamingOutput;

/** Answers that several routes give. */
public final class Responses {
  private Responses() {}

  public static Response.ResponseBuilder attachment(
      String fileName, String mediaType, StreamingOutput content) {
    StreamingOutput unquoted =
        out -> {
          try {
            content.write(out);
          } catch (Problem problem) {
            throw problem;
          } catch (RuntimeException e) {
            // Once the answer has begun, Quarkus logs a failure itself.
            throw RedactedException.of(e);
          }
        };
    return Response.ok(unquoted, mediaType)
        .header(
            "Content-Disposition",
            "attachment; filename*=UTF-8''" + UserText.percentEncoded(fileName));
  }

  public static Response seeOther(Url address) {
    return redirect(Response.Status.SEE_OTHER, address.toString());
  }

  /** A form that was not accepted comes back filled, with the status of what was wrong. */
  public static Response refusing(Problem problem, TemplateInstance page) {
    return Response.status(problem.document().status()).entity(page).build();
  }

  /** The address stays relative: behind a proxy, only the client knows the scheme and the port. */
  public static Response redirect(Response.Status status, String address) {
    return Response.status(status).header("Location", address).build();
  }
}
