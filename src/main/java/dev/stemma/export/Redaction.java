package dev.stemma.export;

import static java.util.stream.Collectors.toSet;

import dev.stemma.audit.Rule;
import dev.stemma.audit.RuleCatalog;
import dev.stemma.format.Formats;
import dev.stemma.model.Finding;
import dev.stemma.model.Kind;
import dev.stemma.model.Ref;
import dev.stemma.model.Snapshot;
import dev.stemma.model.Triage;
import dev.stemma.support.Support;
import dev.stemma.util.Sha256;
import java.util.List;
import java.util.Set;
import java.util.regex.Pattern;

/** Leaves out what people wrote freely, if the user asked for that. Ids and times stay. */
record Redaction(boolean omitText, Set<String> plainRules) {
  static final String OMITTED = "(text left out)";

  /** An outside source may be named by a whole sentence. */
  private static final Pattern PLAIN_ID = Pattern.compile("[A-Za-z0-9._:-]+");

  /**
   * The messages of Stemma's own queries hold only ids and times, unless records go by captions. A
   * reader or a team's rule may quote anything.
   */
  static Redaction of(boolean omitText, Snapshot snapshot, RuleCatalog rules) {
    boolean captioned =
        Formats.of(snapshot.family()).kinds().stream()
            .anyMatch(kind -> kind.has(Kind.Trait.CAPTIONED));
    return new Redaction(
        omitText,
        rules
            .forFormats(
                snapshot.documents().stream().map(Snapshot.Document::format).collect(toSet()))
            .rules()
            .stream()
            .filter(
                rule ->
                    !captioned && rule.checks().stream().allMatch(check -> check.cypher() != null))
            .map(Rule::id)
            // These name an origin, which is not among the related records.
            .filter(id -> !Support.RULES.contains(id))
            .collect(toSet()));
  }

  String text(String text) {
    return omitText ? OMITTED : text;
  }

  /** An id that is free text gives way to a hash, which still tells two such apart. */
  Ref ref(Ref ref) {
    return !omitText || PLAIN_ID.matcher(ref.id()).matches()
        ? ref
        : new Ref(ref.kind(), "text-" + Sha256.of(ref.id()).substring(0, 12), ref.label());
  }

  List<Ref> refs(List<Ref> refs) {
    return refs.stream().map(this::ref).toList();
  }

  Triage triage(Triage triage) {
    return new Triage(triage.status(), triage.by(), text(triage.reason()), triage.at());
  }

  Finding finding(Finding finding) {
    if (!omitText) {
      return finding;
    }
    Ref record = ref(finding.record());
    List<Ref> related = refs(finding.related());
    boolean plain =
        plainRules.contains(finding.rule())
            && record.equals(finding.record())
            && related.equals(finding.related());
    return new Finding(
        finding.key(),
        finding.rule(),
        finding.severity(),
        record,
        related,
        finding.relatedTotal(),
        plain ? finding.message() : "The " + record + " breaks the rule " + finding.rule() + ".",
        refs(finding.path()),
        finding.pathTotal(),
        finding.place(),
        finding.triage() == null ? null : triage(finding.triage()));
  }
}
