package dev.stemma.policy;

import dev.stemma.model.Finding;
import dev.stemma.model.Kind;
import dev.stemma.model.Ref;
import dev.stemma.model.Severity;
import dev.stemma.support.SupportGraph;
import dev.stemma.util.Sha256;
import java.util.List;
import org.apache.commons.collections4.ListUtils;

/**
 * What a baseline knows a finding by. That is its key, unless its record gets a new id at each run.
 * It is then known by its rule, its severity and the lasting records that it involves, and an error
 * also by whom it is about.
 */
public record LastingKeys(SupportGraph graph) {
  public String of(Finding finding) {
    if (!isFleeting(finding.record())) {
      return finding.key();
    }
    SupportGraph.Node record = graph.node(finding.record());
    List<String> lasting =
        finding.related().stream().filter(other -> !isFleeting(other)).map(Ref::typed).toList();
    return Sha256.ofParts(
            ListUtils.union(
                List.of(
                    finding.rule(),
                    finding.severity().toString(),
                    finding.severity() == Severity.ERROR ? String.valueOf(record.subject()) : ""),
                lasting.isEmpty() ? List.of(record.title()) : lasting))
        .substring(0, 32);
  }

  private boolean isFleeting(Ref record) {
    return graph.has(record) && graph.node(record).kind().has(Kind.Trait.NEW_ID_EACH_RUN);
  }
}
