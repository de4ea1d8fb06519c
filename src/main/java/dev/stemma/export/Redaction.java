package dev.stemma.export;

import dev.stemma.audit.RuleCatalog;
import dev.stemma.model.Finding;
import dev.stemma.model.Ref;
import dev.stemma.model.Sha256;
import dev.stemma.model.Triage;
import java.util.List;
import java.util.regex.Pattern;

/** Leaves out what people wrote freely, if the user asked for that. Ids and times stay. */
record Redaction(boolean omitText, RuleCatalog rules) {
  static final String OMITTED = "(text left out)";

  /** An outside source may be named by a whole sentence. */
  private static final Pattern PLAIN_ID = Pattern.compile("[A-Za-z0-9._:-]+");

  String text(String text) {
    return omitText ? OMITTED : text;
  }

  /** An id that is free text gives way to a hash, which still tells two such apart. */
  Ref ref(Ref ref) {
    return !omitText || PLAIN_ID.matcher(ref.id()).matches()
        ? ref
        : new Ref(ref.kind(), "text-" + Sha256.of(ref.id()).substring(0, 12));
  }

  List<Ref> refs(List<Ref> refs) {
    return refs.stream().map(this::ref).toList();
  }

  Triage triage(Triage triage) {
    return new Triage(triage.status(), triage.by(), text(triage.reason()), triage.at());
  }

  /**
   * The messages of Stemma's own rules hold only ids and times. A team's rule may quote anything.
   */
  Finding finding(Finding finding) {
    if (!omitText) {
      return finding;
    }
    Ref record = ref(finding.record());
    List<Ref> related = refs(finding.related());
    boolean plain =
        rules.find(finding.rule()).isPresent()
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
