package dev.stemma.web.pages;

import dev.stemma.format.CanonicalFormat;
import dev.stemma.format.Formats;
import dev.stemma.model.Finding;
import dev.stemma.model.Kind;
import dev.stemma.model.Ref;
import dev.stemma.model.Snapshot;
import dev.stemma.model.StoreName;
import dev.stemma.web.Url;
import io.quarkus.qute.TemplateExtension;

/** Where things are, for resources and, as methods of a snapshot, for templates. */
@TemplateExtension
final class Links {
  private Links() {}

  static Url page(Snapshot snapshot) {
    return Url.of("/snapshots/" + snapshot.id());
  }

  static Url section(Snapshot snapshot, String section) {
    return Url.of(page(snapshot).path() + "/" + section);
  }

  static Url recordPage(Snapshot snapshot, Ref record) {
    return section(snapshot, "record").at(record);
  }

  static Url findingPage(Snapshot snapshot, Finding finding) {
    return section(snapshot, "findings/" + finding.key());
  }

  static Url api(Snapshot snapshot, String route) {
    return Url.of("/api/v1" + section(snapshot, route).path());
  }

  static Url page(StoreName store) {
    return Url.of("/stores/" + store);
  }

  /** Whether it has a history or a legend, and so a page for them. */
  static boolean hasHistory(Snapshot snapshot) {
    return snapshot.documents().stream()
        .anyMatch(document -> document.format().startsWith("personal_"));
  }

  /** Whether its files can be downloaded again, whole or in part. */
  static boolean isCanonical(Snapshot snapshot) {
    return Formats.of(snapshot.family()) instanceof CanonicalFormat;
  }

  /** Whether its format can name something outside itself as an origin. */
  static boolean knowsOutsideSources(Snapshot snapshot) {
    return Formats.of(snapshot.family()).kinds().stream()
        .anyMatch(kind -> kind.role() == Kind.Role.OUTSIDE_SOURCE);
  }

  /** Whether its format has claims that are evaluated, under policies and about concepts. */
  static boolean knowsClaims(Snapshot snapshot) {
    return Formats.of(snapshot.family()).kinds().stream()
        .anyMatch(kind -> kind.role() == Kind.Role.CLAIM);
  }
}
