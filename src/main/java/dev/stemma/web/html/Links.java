package dev.stemma.web.html;

import dev.stemma.decisions.Corrections;
import dev.stemma.format.CanonicalFormat;
import dev.stemma.format.ReadingOption;
import dev.stemma.format.all.Formats;
import dev.stemma.format.mapping.MappedFormat;
import dev.stemma.format.view.FormatPages;
import dev.stemma.format.view.PageAddress;
import dev.stemma.model.Caveat;
import dev.stemma.model.Finding;
import dev.stemma.model.Kind;
import dev.stemma.model.Ref;
import dev.stemma.model.Snapshot;
import dev.stemma.model.StoreName;
import dev.stemma.web.http.Url;
import io.quarkus.qute.TemplateExtension;
import java.util.List;
import java.util.TreeMap;
import org.jspecify.annotations.Nullable;

/** Where things are, for resources and, as methods of a snapshot, for templates. */
@TemplateExtension
public final class Links {
  private Links() {}

  public static Url page(Snapshot snapshot) {
    return Url.of("/snapshots/" + snapshot.handle());
  }

  public static Url section(Snapshot snapshot, String section) {
    return Url.of(page(snapshot).path() + "/" + section);
  }

  public static Url recordPage(Snapshot snapshot, Ref record) {
    return section(snapshot, "record").at(record);
  }

  public static Url findingPage(Snapshot snapshot, Finding finding) {
    return section(snapshot, "findings/" + finding.key());
  }

  public static Url api(Snapshot snapshot, String route) {
    return Url.of("/api/v1" + section(snapshot, route).path());
  }

  /** The file of the drawing that a page shows. It takes the flow that suits paper. */
  public static Url figure(Snapshot snapshot, Url page) {
    Url file =
        new Url(api(snapshot, "figure").path(), page.query())
            .with("flow", null)
            .with("selected", null);
    return page.values("path").size() == 1 ? file.with("path", null) : file;
  }

  /** Where its files are read again, with the entries of this paper apart. */
  public static Url parting(Snapshot snapshot, Ref paper) {
    return Url.of("/")
        .with("settle", snapshot.id())
        .with("answer", MappedFormat.partingOf(paper.id()).encoded());
  }

  public static Url page(StoreName store) {
    return Url.of("/stores/" + store);
  }

  public static Url formatPage(Snapshot snapshot, PageAddress page) {
    Url url = section(snapshot, page.name());
    for (var parameter : new TreeMap<>(page.parameters()).entrySet()) {
      url = url.with(parameter.getKey(), parameter.getValue());
    }
    return url;
  }

  public static List<FormatPages.Tab> formatTabs(Snapshot snapshot) {
    return Formats.of(snapshot.family())
        .pages()
        .map(pages -> pages.tabs(snapshot))
        .orElse(List.of());
  }

  /** Those of its format that one of its notices advises. */
  public static List<ReadingOption> advisedOptions(Snapshot snapshot) {
    return Formats.of(snapshot.family()).options().stream()
        .filter(
            option ->
                snapshot.notices().stream()
                    .anyMatch(notice -> notice.message().contains(option.advice())))
        .toList();
  }

  /**
   * Whether it says that a record was rewritten or removed, which can be accepted as a correction.
   */
  public static boolean isCorrectable(Finding finding) {
    return Corrections.canAnswer(finding);
  }

  /** Whether a record exists to have its overlap measured. */
  public static boolean isForOverlap(Snapshot snapshot, Ref record) {
    return Formats.isOverview(snapshot, record);
  }

  /** Whether any of its caveats could be settled by reading its files under another mapping. */
  public static boolean hasOpenReading(Snapshot snapshot, List<Caveat> caveats) {
    return !snapshot.tables().isEmpty()
        && caveats.stream()
            .anyMatch(
                caveat ->
                    caveat.sort() == Caveat.Sort.QUESTION || caveat.sort() == Caveat.Sort.UNREAD);
  }

  /** Whether its files can be downloaded again, whole or in part. */
  public static boolean isCanonical(Snapshot snapshot) {
    return Formats.of(snapshot.family()) instanceof CanonicalFormat;
  }

  /** Whether deleting it would leave anything of it in a ledger. */
  public static boolean leavesLedger(Snapshot snapshot) {
    return snapshot.isBound(Formats.vocabularyOf(snapshot));
  }

  /** Whether its format can name something outside itself as an origin. */
  public static boolean knowsOutsideSources(Snapshot snapshot) {
    return Formats.of(snapshot.family()).kinds().stream()
        .anyMatch(kind -> kind.role() == Kind.Role.OUTSIDE_SOURCE);
  }

  /** Whether its format has claims that are evaluated, under policies and about concepts. */
  public static boolean knowsClaims(Snapshot snapshot) {
    return claimKind(snapshot) != null;
  }

  public static @Nullable String claimKind(Snapshot snapshot) {
    return Formats.vocabularyOf(snapshot).kinds().stream()
        .filter(kind -> kind.role() == Kind.Role.CLAIM)
        .map(Kind::name)
        .findFirst()
        .orElse(null);
  }

  /** The same snapshot without all that people have added, or with it again. */
  public static Snapshot otherView(Snapshot snapshot) {
    return snapshot.viewed(!snapshot.asRecorded());
  }

  public static boolean isAgent(Snapshot snapshot, Ref record) {
    return Formats.of(snapshot.family()).kind(record.kind()).role() == Kind.Role.AGENT;
  }
}
