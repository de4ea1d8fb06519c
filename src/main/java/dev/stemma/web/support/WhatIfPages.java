package dev.stemma.web.support;

import dev.stemma.model.Ref;
import dev.stemma.model.Snapshot;
import dev.stemma.store.Records;
import dev.stemma.support.Noun;
import dev.stemma.support.StandingConclusions;
import dev.stemma.support.Support;
import dev.stemma.util.Page;
import dev.stemma.util.PageRequest;
import dev.stemma.util.Problem;
import dev.stemma.web.access.Role;
import dev.stemma.web.html.Links;
import dev.stemma.web.html.Pager;
import dev.stemma.web.http.Paging;
import dev.stemma.web.http.Responses;
import dev.stemma.web.http.Url;
import dev.stemma.whatif.Exposure;
import dev.stemma.whatif.ExposureRanking;
import dev.stemma.whatif.Fate;
import dev.stemma.whatif.WhatIfAnalysis;
import dev.stemma.whatif.WhatIfResult;
import io.quarkus.qute.CheckedTemplate;
import io.quarkus.qute.TemplateInstance;
import jakarta.annotation.security.RolesAllowed;
import jakarta.inject.Inject;
import jakarta.ws.rs.BeanParam;
import jakarta.ws.rs.GET;
import jakarta.ws.rs.Path;
import jakarta.ws.rs.Produces;
import jakarta.ws.rs.core.MediaType;
import jakarta.ws.rs.core.Response;
import java.util.List;
import java.util.stream.Stream;
import org.jboss.resteasy.reactive.RestQuery;
import org.jspecify.annotations.Nullable;

/** Doubting records, and seeing what falls with them. */
@Path("/snapshots/{snapshot}/what-if")
@Produces(MediaType.TEXT_HTML)
public class WhatIfPages {
  private static final PageRequest SUGGESTED = PageRequest.first(10);

  @Inject Records records;
  @Inject Support support;

  /** A record in doubt, and the address of the same question without it. */
  public record Doubted(Ref record, Url without) {}

  /** One of the lists that an answer falls into. */
  public record Tab(String label, List<WhatIfResult.Affected> affected, Url address) {}

  /** {@code pager} has a page of the list at the address {@code shown}. */
  public record Answer(
      String byClaim,
      String sentence,
      List<Tab> tabs,
      Url shown,
      Pager<WhatIfResult.Affected> pager) {}

  /** Which list is asked for. With none, it is that of all conclusions. */
  public static final class Choice {
    @RestQuery @Nullable Fate fate;
    @RestQuery @Nullable String losesContradiction;
    @RestQuery @Nullable String claims;
  }

  @CheckedTemplate(basePath = "workbench")
  static class Templates {
    /**
     * Until something is doubted, there is no {@code answer}, and there are {@code suggestions}.
     */
    static native TemplateInstance whatIf(
        Snapshot snapshot,
        List<Doubted> doubted,
        String typed,
        String message,
        @Nullable Answer answer,
        List<Exposure> suggestions,
        Noun noun);
  }

  @GET
  @RolesAllowed(Role.VIEW)
  public Response whatIf(
      Snapshot snapshot,
      @BeanParam RecordsQuery query,
      @RestQuery @Nullable String add,
      @BeanParam Choice choice,
      @BeanParam Paging paging) {
    List<Ref> refs = query.refs();
    if (add == null) {
      return Response.ok(page(snapshot, refs, choice, paging, "", "")).build();
    }
    try {
      Ref added = records.resolveTyped(snapshot, add.strip());
      return Responses.seeOther(doubting(snapshot, Stream.concat(refs.stream(), Stream.of(added))));
    } catch (Problem problem) {
      return Responses.refusing(
          problem, page(snapshot, refs, choice, paging, add, problem.getMessage()));
    }
  }

  private TemplateInstance page(
      Snapshot snapshot,
      List<Ref> refs,
      Choice choice,
      Paging paging,
      String typed,
      String message) {
    List<Doubted> doubted =
        refs.stream()
            .map(
                ref ->
                    new Doubted(
                        ref, doubting(snapshot, refs.stream().filter(other -> !other.equals(ref)))))
            .toList();
    return Templates.whatIf(
        snapshot,
        doubted,
        typed,
        message,
        refs.isEmpty() ? null : answer(snapshot, refs, choice, paging),
        refs.isEmpty()
            ? Page.of(
                    ExposureRanking.in(support.of(snapshot), ExposureRanking.Part.SOURCES),
                    SUGGESTED)
                .items()
            : List.of(),
        StandingConclusions.byClaim(support.of(snapshot)).noun());
  }

  private Answer answer(Snapshot snapshot, List<Ref> refs, Choice choice, Paging paging) {
    WhatIfResult result = WhatIfAnalysis.of(support.holding(snapshot, refs), refs);
    WhatIfResult conclusions = result.conclusions();
    Url here = doubting(snapshot, refs.stream());

    List<Tab> tabs =
        List.of(
            new Tab("Fall", conclusions.with(Fate.FALLS, false), here.with("fate", Fate.FALLS)),
            new Tab(
                "Weakened",
                conclusions.with(Fate.WEAKENED, false),
                here.with("fate", Fate.WEAKENED)),
            new Tab(
                "Lose a contradiction",
                conclusions.with(null, true),
                here.with("losesContradiction", true)),
            new Tab("All touched", conclusions.affected(), here),
            new Tab("Their claims", result.claims().affected(), here.with("claims", "all")));
    Page<WhatIfResult.Affected> page =
        Page.of(
                (choice.claims == null ? conclusions : result.claims())
                    .with(choice.fate, choice.losesContradiction != null),
                paging.pageRequest())
            .map(WhatIfResult.Affected::abridged);
    return new Answer(
        WhatIfAnalysis.sentenceByClaim(support.of(snapshot), refs),
        result.sentence(),
        tabs.stream().filter(tab -> !tab.affected().isEmpty()).toList(),
        here.with("fate", choice.fate)
            .with("losesContradiction", choice.losesContradiction)
            .with("claims", choice.claims),
        Pager.of(page, paging));
  }

  private static Url doubting(Snapshot snapshot, Stream<Ref> records) {
    return Links.section(snapshot, "what-if").atAll(records.toList());
  }
}
