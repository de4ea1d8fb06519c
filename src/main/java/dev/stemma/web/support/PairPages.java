package dev.stemma.web.support;

import dev.stemma.browse.Lineages;
import dev.stemma.browse.RecordViews;
import dev.stemma.decisions.DecisionLog;
import dev.stemma.decisions.SameOrigin;
import dev.stemma.format.all.Formats;
import dev.stemma.format.view.Section;
import dev.stemma.model.RecordSummary;
import dev.stemma.model.Ref;
import dev.stemma.model.Snapshot;
import dev.stemma.papers.Identifiers;
import dev.stemma.reviews.DoubtfulPair;
import dev.stemma.reviews.DoubtfulPairs;
import dev.stemma.reviews.JoinedPaper;
import dev.stemma.store.Records;
import dev.stemma.support.SameOrigins;
import dev.stemma.support.SnapshotAnalysis;
import dev.stemma.support.Support;
import dev.stemma.util.English;
import dev.stemma.util.Enums;
import dev.stemma.util.Page;
import dev.stemma.util.PageRequest;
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
import java.util.ArrayList;
import java.util.List;
import java.util.Set;
import java.util.function.Function;
import org.apache.commons.lang3.StringUtils;
import org.jboss.resteasy.reactive.RestForm;
import org.jboss.resteasy.reactive.RestQuery;
import org.jspecify.annotations.Nullable;

/** Settling the papers that may be one, a pair at a time. */
@Path("/snapshots/{snapshot}/pairs")
@Produces(MediaType.TEXT_HTML)
public class PairPages {
  private static final PageRequest LISTS_NAMED = PageRequest.first(10);

  @Inject Records records;
  @Inject Support support;
  @Inject SameOrigins sameOrigins;
  @Inject RecordViews recordViews;
  @Inject Lineages lineages;
  @Inject Signer signer;

  /** The pair that is up, and the address to which a decision on it goes. */
  public record Shown(DoubtfulPair pair, List<Comparison> facts, Pager<?> pager, Url here) {}

  /** A pair in the list, with a line on each of its papers. */
  public record Listed(DoubtfulPair pair, Comparison papers) {
    public boolean hasTwoIds() {
      return pair.trial() == null
          && Identifiers.isOne(pair.one().id())
          && Identifiers.isOne(pair.other().id());
    }
  }

  @CheckedTemplate(basePath = "workbench")
  static class Templates {
    /** {@code shown} is null when all are settled, and {@code latest} until any is. */
    static native TemplateInstance pairs(
        Snapshot snapshot, @Nullable Shown shown, @Nullable SameOrigin latest, @Nullable Ref front);

    static native TemplateInstance pairList(Snapshot snapshot, Pager<Listed> pager);

    static native TemplateInstance joined(Snapshot snapshot, Pager<JoinedPaper> pager);
  }

  @GET
  @RolesAllowed(Role.VIEW)
  public TemplateInstance show(Snapshot snapshot, @RestQuery @DefaultValue("0") int offset) {
    SnapshotAnalysis analysis = support.of(snapshot);
    List<DoubtfulPair> open = DoubtfulPairs.open(analysis);
    return Templates.pairs(
        snapshot,
        open.isEmpty()
            ? null
            : shown(snapshot, Page.of(open, new PageRequest(Math.min(offset, open.size() - 1), 1))),
        analysis.decisions().statuses().stream()
            .filter(SameOrigin.Status::canBeWithdrawn)
            .reduce((older, newer) -> newer)
            .map(SameOrigin.Status::entry)
            .orElse(null),
        Formats.of(snapshot.family()).frontRecord().filter(analysis.graph()::has).orElse(null));
  }

  @GET
  @Path("list")
  @RolesAllowed(Role.VIEW)
  public TemplateInstance list(Snapshot snapshot, @BeanParam Paging paging) {
    SnapshotAnalysis analysis = support.of(snapshot);
    Function<Ref, String> line =
        paper -> analysis.graph().node(paper).publication().orElseThrow().inWords();
    return Templates.pairList(
        snapshot,
        Pager.of(
            Page.of(DoubtfulPairs.open(analysis), paging.pageRequest())
                .map(
                    pair ->
                        new Listed(
                            pair,
                            Comparison.of("", line.apply(pair.one()), line.apply(pair.other())))),
            paging));
  }

  /**
   * Only pairs that are still open are decided, so a page that is out of date overturns nothing.
   */
  @POST
  @Path("list")
  @RolesAllowed(Role.AUDIT)
  public Response decideSeveral(
      Snapshot snapshot,
      @RestForm List<String> pair,
      @RestForm @Nullable String different,
      @RestForm @DefaultValue("") String by) {
    DecisionLog.Signature signature = signer.sign(by, "Compared in a list.");
    Set<String> ticked = Set.copyOf(pair);
    for (DoubtfulPair each : DoubtfulPairs.open(support.of(snapshot))) {
      if (ticked.contains(each.key())) {
        sameOrigins.decide(
            snapshot,
            each.one(),
            each.other(),
            different == null ? each.suggested() : SameOrigin.Decision.DIFFERENT,
            signature);
      }
    }
    return Responses.seeOther(Links.section(snapshot, "pairs/list"));
  }

  @GET
  @Path("joined")
  @RolesAllowed(Role.VIEW)
  public TemplateInstance joined(Snapshot snapshot, @BeanParam Paging paging) {
    return Templates.joined(
        snapshot, Pager.of(JoinedPaper.in(support.of(snapshot).graph()), paging));
  }

  private Shown shown(Snapshot snapshot, Page<DoubtfulPair> page) {
    DoubtfulPair pair = page.items().get(0);
    List<Comparison> facts =
        new ArrayList<>(Comparison.of(view(snapshot, pair.one()), view(snapshot, pair.other())));
    facts.add(
        Comparison.of(
            "Included in", includers(snapshot, pair.one()), includers(snapshot, pair.other())));
    Url pairs = Links.section(snapshot, "pairs");
    return new Shown(
        pair,
        facts,
        Pager.of(page, other -> pairs.showing(other).toString()),
        pairs.showing(page.pageRequest()));
  }

  private List<Section> view(Snapshot snapshot, Ref record) {
    return recordViews.of(snapshot, records.get(snapshot, record));
  }

  private String includers(Snapshot snapshot, Ref record) {
    Page<RecordSummary> page = lineages.dependants(snapshot, record, LISTS_NAMED);
    return English.some(page.map(RecordSummary::id).items(), page.total(), page.items().size());
  }

  /** So that one key is enough, the reason may be left empty. */
  @POST
  @RolesAllowed(Role.AUDIT)
  public Response decide(
      Snapshot snapshot,
      @RestForm @DefaultValue("") String one,
      @RestForm @DefaultValue("") String other,
      @RestForm @DefaultValue("") String decision,
      @RestForm @DefaultValue("") String by,
      @RestForm @DefaultValue("") String note,
      @RestQuery @DefaultValue("0") int offset) {
    sameOrigins.decide(
        snapshot,
        sameOrigins.resolveDecided(snapshot, one),
        sameOrigins.resolveDecided(snapshot, other),
        Enums.parse(SameOrigin.Decision.class, decision),
        signer.sign(by, StringUtils.defaultIfBlank(note, "Compared side by side.")));
    return Responses.seeOther(Links.section(snapshot, "pairs").showing(new PageRequest(offset, 1)));
  }
}
