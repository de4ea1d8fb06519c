package dev.stemma.web.pages;

import dev.stemma.Stemma;
import dev.stemma.browse.Histories;
import dev.stemma.model.Finding;
import dev.stemma.model.RecordSummary;
import dev.stemma.model.Ref;
import dev.stemma.model.Snapshot;
import dev.stemma.util.Page;
import dev.stemma.web.Paging;
import dev.stemma.web.access.Access;
import io.quarkus.qute.CheckedTemplate;
import io.quarkus.qute.TemplateInstance;
import io.smallrye.common.annotation.Blocking;
import jakarta.annotation.security.RolesAllowed;
import jakarta.ws.rs.BeanParam;
import jakarta.ws.rs.DefaultValue;
import jakarta.ws.rs.GET;
import jakarta.ws.rs.Path;
import jakarta.ws.rs.Produces;
import jakarta.ws.rs.core.MediaType;
import java.util.List;
import org.jboss.resteasy.reactive.RestQuery;
import org.jspecify.annotations.Nullable;

/** A subject's timeline, and the legends over it. */
@Path("/snapshots")
@Produces(MediaType.TEXT_HTML)
@Blocking
public class HistoryPages {
  private final Stemma stemma;

  @CheckedTemplate(basePath = "history")
  static class Templates {
    static native TemplateInstance timeline(
        Snapshot snapshot,
        String subject,
        List<String> subjects,
        List<Histories.Event> events,
        Pager pager,
        List<RecordSummary> legends);

    static native TemplateInstance legend(
        Snapshot snapshot,
        Histories.Legend legend,
        List<Finding> findings,
        List<Histories.Event> leftOut,
        Pager pager);
  }

  HistoryPages(Stemma stemma) {
    this.stemma = stemma;
  }

  @GET
  @Path("{handle}/history")
  @RolesAllowed(Access.VIEW)
  public TemplateInstance timeline(
      String handle, @RestQuery @Nullable String subject, @BeanParam Paging paging) {
    Snapshot snapshot = stemma.snapshots().get(handle);
    Histories histories = stemma.histories();
    List<String> subjects = histories.subjects(snapshot);
    String shown = subject != null ? subject : subjects.stream().findFirst().orElse("");
    Page<Histories.Event> events = histories.timeline(snapshot, shown, paging.window());
    return Templates.timeline(
        snapshot,
        shown,
        subjects,
        events.items(),
        Pager.of(events, paging),
        histories.legends(snapshot, shown));
  }

  @GET
  @Path("{handle}/legend")
  @RolesAllowed(Access.VIEW)
  public TemplateInstance legend(
      String handle, @RestQuery @DefaultValue("") String id, @BeanParam Paging paging) {
    Snapshot snapshot = stemma.snapshots().get(handle);
    Histories.Legend legend = stemma.histories().legend(snapshot, id);
    Page<Histories.Event> leftOut = stemma.histories().leftOutBy(snapshot, legend, paging.window());
    return Templates.legend(
        snapshot,
        legend,
        stemma.findings().of(snapshot, new Ref("legend", id)),
        leftOut.items(),
        Pager.of(leftOut, paging));
  }
}
