package dev.stemma.web.browse;

import dev.stemma.browse.Console;
import dev.stemma.figure.Figures;
import dev.stemma.model.Ref;
import dev.stemma.model.Snapshot;
import dev.stemma.util.Problem;
import dev.stemma.web.access.Role;
import dev.stemma.web.http.Responses;
import dev.stemma.web.http.Url;
import io.quarkus.qute.CheckedTemplate;
import io.quarkus.qute.TemplateInstance;
import jakarta.annotation.security.RolesAllowed;
import jakarta.inject.Inject;
import jakarta.ws.rs.GET;
import jakarta.ws.rs.Path;
import jakarta.ws.rs.Produces;
import jakarta.ws.rs.core.MediaType;
import jakarta.ws.rs.core.Response;
import jakarta.ws.rs.core.UriInfo;
import java.util.List;
import org.jboss.resteasy.reactive.RestQuery;
import org.jspecify.annotations.Nullable;

/** The Cypher console. The statement is in the URL, so that a result can be passed on. */
@Path("/snapshots/{snapshot}/console")
@Produces(MediaType.TEXT_HTML)
public class ConsolePages {
  private static final String FIRST_STATEMENT =
      """
      MATCH (record:Record {snapshot: $snapshot})
      RETURN record.kind AS kind, count(*) AS records
      ORDER BY records DESC\
      """;

  @Inject Console console;
  @Inject Figures figures;
  @Inject Explorer.Sources explorers;

  /** A cell as text, which is a link if it is one of this snapshot's records. */
  public record Cell(String text, @Nullable Ref record) {}

  /** An answer, ready to be shown. */
  public record Result(Console.Answer answer, List<List<Cell>> rows) {}

  @CheckedTemplate(basePath = "workbench")
  static class Templates {
    static native TemplateInstance console(
        Snapshot snapshot,
        String cypher,
        @Nullable Result result,
        String message,
        @Nullable Explorer explorer,
        List<Console.Question> library);
  }

  @GET
  @RolesAllowed(Role.AUDIT)
  public Response console(
      Snapshot snapshot,
      @RestQuery @Nullable String cypher,
      @RestQuery @Nullable String view,
      UriInfo request) {
    if (cypher == null) {
      return Response.ok(
              Templates.console(
                  snapshot, FIRST_STATEMENT, null, "", null, Console.library(snapshot)))
          .build();
    }
    try {
      Console.Answer answer = console.ask(snapshot, cypher, Console.DEFAULT_ROWS);
      List<List<Cell>> rows =
          answer.rows().stream()
              .map(row -> row.stream().map(value -> cell(snapshot, value)).toList())
              .toList();
      boolean showsGraph = "graph".equals(view) && answer.graph().total() > 0;
      return Response.ok(
              Templates.console(
                  snapshot,
                  cypher,
                  new Result(answer, rows),
                  "",
                  showsGraph
                      ? new Explorer(
                          explorers,
                          snapshot,
                          figures.ofRecords(snapshot, answer.graph()),
                          Url.of(request),
                          null,
                          null)
                      : null,
                  Console.library(snapshot)))
          .build();
    } catch (Problem problem) {
      return Responses.refusing(
          problem,
          Templates.console(
              snapshot, cypher, null, problem.getMessage(), null, Console.library(snapshot)));
    }
  }

  private static Cell cell(Snapshot snapshot, @Nullable Object value) {
    return new Cell(Console.describe(value), Console.recordIn(snapshot, value).orElse(null));
  }
}
