package dev.stemma.ingest;

import dev.stemma.format.input.InputErrors;
import dev.stemma.model.Finding;
import dev.stemma.model.Snapshot;
import dev.stemma.model.SourceLocation;
import dev.stemma.util.English;
import dev.stemma.util.Problem;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;

/** A strict import found errors, so nothing was stored. */
public final class StrictImportException extends Problem {
  private static final int FINDINGS_SHOWN = 1000;

  private final transient List<Finding> findings;

  StrictImportException(Snapshot.Counts counts, List<Finding> findings) {
    super(
        Reason.REFUSED,
        "The audit found %s, and the import was strict. Nothing was stored; import it without strict to browse the findings."
            .formatted(English.count(counts.error(), "error")));
    this.findings = findings;
  }

  /** Refuses an import from which something that looks like input was left out. */
  public static void refuseUnread(List<Snapshot.Notice> notices) {
    var errors = new InputErrors();
    notices.stream()
        .filter(notice -> notice.sort() == Snapshot.Notice.Sort.UNREAD)
        .forEach(
            notice ->
                errors.add(
                    SourceLocation.startOf(notice.file()),
                    notice.message() + " A strict import leaves out no such input."));
    errors.refuseIfAny();
  }

  public List<Finding> findings() {
    return findings;
  }

  @Override
  protected Map<String, Object> extensions() {
    List<Finding> shown = findings.stream().limit(FINDINGS_SHOWN).map(Finding::abridged).toList();
    return new TreeMap<>(Map.of("findings", shown, "findingsTotal", findings.size()));
  }
}
