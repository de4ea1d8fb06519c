package dev.stemma.web.support;

import dev.stemma.brief.MainAnswer;
import dev.stemma.decisions.Retraction;
import dev.stemma.model.Snapshot;
import dev.stemma.store.Records;
import dev.stemma.support.SnapshotAnalysis;
import dev.stemma.support.Support;
import dev.stemma.support.SupportGraph;
import dev.stemma.util.Page;
import dev.stemma.util.Problem;
import dev.stemma.web.access.Role;
import dev.stemma.web.access.Signer;
import dev.stemma.web.html.Links;
import dev.stemma.web.html.Pager;
import dev.stemma.web.http.Paging;
import dev.stemma.web.http.Responses;
import dev.stemma.whatif.RetractionEffects;
import dev.stemma.whatif.Retractions;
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
import java.util.Collections;
import java.util.Comparator;
import java.util.List;
import org.jboss.resteasy.reactive.RestForm;
import org.jboss.resteasy.reactive.RestQuery;
import org.jspecify.annotations.Nullable;

/** Recording that something is retracted, and seeing what rests on it. */
@Path("/snapshots/{snapshot}/retractions")
@Produces(MediaType.TEXT_HTML)
public class RetractionPages {
  @Inject Records records;
  @Inject Support support;
  @Inject Retractions retractions;
  @Inject Signer signer;

  /** What the form holds. It comes back filled if it was not accepted. */
  public record Form(String record, String date, String by, String reason, String message) {}

  @CheckedTemplate(basePath = "workbench")
  static class Templates {
    /** The first three lists are paged together, by the longest. */
    static native TemplateInstance retractions(
        Snapshot snapshot,
        Form form,
        String retractions,
        SupportGraph graph,
        List<Retraction> retracted,
        List<RetractionEffects.Resting> resting,
        List<RetractionEffects.Beside> beside,
        List<Retraction> standing,
        List<Retraction> overruled,
        List<Retraction> trail,
        Pager<?> pager);
  }

  @GET
  @RolesAllowed(Role.VIEW)
  public TemplateInstance show(
      Snapshot snapshot, @RestQuery @DefaultValue("") String record, @BeanParam Paging paging) {
    return page(snapshot, new Form(record, "", "", "", ""), paging);
  }

  @POST
  @RolesAllowed(Role.AUDIT)
  public Response decide(
      Snapshot snapshot,
      @RestForm @DefaultValue("") String record,
      @RestForm @DefaultValue("") String date,
      @RestForm @DefaultValue("") String by,
      @RestForm @DefaultValue("") String reason,
      @RestForm @Nullable String withdraw,
      @RestForm @Nullable String overrule,
      @BeanParam Paging paging) {

    try {
      if (overrule != null) {
        retractions.overrule(
            snapshot, records.resolveTyped(snapshot, record), signer.sign(by, reason));
      } else if (withdraw == null) {
        retractions.retract(
            snapshot,
            records.resolveTyped(snapshot, record.strip()),
            date,
            signer.sign(by, reason));
      } else {
        retractions.withdraw(
            snapshot, retractions.resolveRetracted(snapshot, record), signer.sign(by, reason));
      }
      return Responses.seeOther(Links.section(snapshot, "retractions"));
    } catch (Problem problem) {
      // A withdrawal that failed must not come back as a retraction to be made.
      Form form =
          withdraw == null && overrule == null
              ? new Form(record, date, by, reason, problem.getMessage())
              : new Form("", "", by, "", problem.getMessage());
      return Responses.refusing(problem, page(snapshot, form, paging));
    }
  }

  private TemplateInstance page(Snapshot snapshot, Form form, Paging paging) {
    SnapshotAnalysis analysis = support.of(snapshot);
    Page<Retraction> retracted =
        Page.of(RetractionEffects.in(analysis).retracted(), paging.pageRequest());
    Page<RetractionEffects.Resting> resting =
        Page.of(RetractionEffects.in(analysis).resting(), paging.pageRequest());

    Page<RetractionEffects.Beside> beside =
        Page.of(RetractionEffects.in(analysis).beside(), paging.pageRequest());
    return Templates.retractions(
        snapshot,
        form,
        MainAnswer.of(analysis).headline().retractions(),
        analysis.graph(),
        retracted.items(),
        resting.items(),
        beside.items(),
        analysis.recordedRetractions(),
        analysis.overruled(),
        retractions.trail(snapshot),
        Pager.of(
            Collections.<Page<?>>max(
                List.of(retracted, resting, beside), Comparator.comparingLong(Page::total)),
            paging));
  }
}
