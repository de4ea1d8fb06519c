package dev.stemma.web.audit;

import dev.stemma.audit.FindingFilter;
import dev.stemma.audit.FindingQueue;
import dev.stemma.audit.Findings;
import dev.stemma.decisions.TriageTrail;
import dev.stemma.model.Finding;
import dev.stemma.model.Severity;
import dev.stemma.model.Snapshot;
import dev.stemma.model.Triage;
import dev.stemma.store.Stores;
import dev.stemma.util.Enums;
import dev.stemma.util.Page;
import dev.stemma.util.PageRequest;
import dev.stemma.util.Problem;
import dev.stemma.web.access.Role;
import dev.stemma.web.access.Signer;
import dev.stemma.web.html.Links;
import dev.stemma.web.html.Pager;
import dev.stemma.web.http.Paging;
import dev.stemma.web.http.Responses;
import dev.stemma.web.http.Url;
import io.quarkus.qute.CheckedTemplate;
import io.quarkus.qute.TemplateInstance;
import jakarta.annotation.security.RolesAllowed;
import jakarta.inject.Inject;
import jakarta.ws.rs.BeanParam;
import jakarta.ws.rs.DefaultValue;
import jakarta.ws.rs.GET;
import jakarta.ws.rs.POST;
import jakarta.ws.rs.Path;
import jakarta.ws.rs.Produces;
import jakarta.ws.rs.core.MediaType;
import jakarta.ws.rs.core.Response;
import java.util.List;
import org.jboss.resteasy.reactive.RestForm;
import org.jboss.resteasy.reactive.RestQuery;
import org.jspecify.annotations.Nullable;

/** The queue of a snapshot's findings, and marking many at once. */
@Path("/snapshots/{snapshot}/findings")
@Produces(MediaType.TEXT_HTML)
public class QueuePages {
  private static final PageRequest GROUPS_SHOWN = PageRequest.first(25);
  private static final String RENEW = "renew";

  @Inject TriageTrail triage;
  @Inject Findings findings;
  @Inject Signer signer;

  /** What the filter's fields offer. */
  public record Choices(
      List<String> rules, List<Severity> severities, List<Triage.Status> statuses) {
    public boolean hasChangedRecords() {
      return rules.stream().anyMatch(Stores.ON_CHANGES::contains);
    }
  }

  @CheckedTemplate(basePath = "findings")
  static class Templates {
    /**
     * {@code here} is this page with its filter, and {@code query} that filter as the end of an
     * address.
     */
    static native TemplateInstance list(
        Snapshot snapshot,
        FindingFilter filter,
        Url here,
        String query,
        Choices choices,
        FindingQueue.Progress whole,
        FindingQueue.Progress matching,
        Page<FindingQueue.Group> groups,
        Pager<Finding> pager,
        long offset,
        @Nullable Integer marked);
  }

  @GET
  @RolesAllowed(Role.VIEW)
  public TemplateInstance list(
      Snapshot snapshot,
      @BeanParam FindingQuery query,
      @BeanParam Paging paging,
      @RestQuery @Nullable Integer marked) {
    FindingQueue queue = findings.queue(snapshot, query.filter());
    Page<Finding> shown = findings.list(snapshot, queue, paging.pageRequest());
    Url here = query.keptIn(Links.section(snapshot, "findings"));
    return Templates.list(
        snapshot,
        query.filter(),
        here,
        query.keptIn(Url.of("")).toString(),
        new Choices(
            findings.rulesFound(snapshot),
            List.of(Severity.values()),
            List.of(Triage.Status.values())),
        queue.wholeProgress(),
        queue.progress(),
        Page.of(queue.groups(), GROUPS_SHOWN),
        Pager.of(shown, page -> here.with("limit", page.limit()).showing(page).toString()),
        paging.pageRequest().offset(),
        marked);
  }

  /** {@code only} is the key of the one finding whose own button was pressed. It renews that. */
  @POST
  @RolesAllowed(Role.AUDIT)
  public Response mark(
      Snapshot snapshot,
      @BeanParam FindingQuery query,
      @BeanParam Paging paging,
      @RestForm("key") List<String> keys,
      @RestForm @Nullable String all,
      @RestForm List<String> except,
      @RestForm @Nullable String only,
      @RestForm @DefaultValue(RENEW) String status,
      @RestForm @Nullable String by,
      @RestForm @Nullable String reason) {
    List<TriageTrail.Target> targets =
        only == null && all != null
            ? findings.queue(snapshot, query.filter()).all().stream()
                .filter(each -> !except.contains(each.key()))
                .toList()
            : findings
                .queue(snapshot, FindingFilter.NONE)
                .named(only == null ? keys : List.of(only));
    if (targets.isEmpty()) {
      throw Problem.badRequest("No finding was selected. Go back, and tick some or all.");
    }
    int marked =
        status.equals(RENEW)
            ? triage.renew(snapshot, targets, signer.nameOr(by))
            : triage.markAll(
                snapshot,
                targets,
                Enums.parse(Triage.Status.class, status),
                signer.sign(by, reason));
    return Responses.seeOther(
        query
            .keptIn(Links.section(snapshot, "findings"))
            .showing(all == null ? paging.pageRequest() : PageRequest.ALL)
            .with("marked", marked));
  }
}
