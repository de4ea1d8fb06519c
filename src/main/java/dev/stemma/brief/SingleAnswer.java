package dev.stemma.brief;

import static java.util.stream.Collectors.joining;
import static java.util.stream.Collectors.toSet;

import dev.stemma.format.view.Table;
import dev.stemma.graph.Row;
import dev.stemma.model.Ref;
import dev.stemma.support.SingleSupport;
import dev.stemma.support.SnapshotAnalysis;
import dev.stemma.support.StandingConclusion;
import dev.stemma.support.SupportChanges;
import dev.stemma.support.SupportCount;
import dev.stemma.support.SupportGraph;
import dev.stemma.util.English;
import dev.stemma.util.Page;
import dev.stemma.util.PageRequest;
import dev.stemma.util.UserText;
import dev.stemma.whatif.Headline;
import java.io.Reader;
import java.util.List;
import java.util.Set;
import java.util.stream.Stream;
import org.apache.commons.lang3.Strings;

/** What the support of one conclusion comes to. */
final class SingleAnswer implements MainAnswer {
  private final SnapshotAnalysis analysis;
  private final SingleSupport support;
  private final Reader reader;
  private final StandingConclusion conclusion;

  SingleAnswer(SnapshotAnalysis analysis, Ref record, Reader reader) {
    this.analysis = analysis;

    this.reader = reader;
    support = SingleSupport.of(analysis, record);
    conclusion = support.conclusion();
  }

  @Override
  public Headline headline() {
    String verdicts = support.verdicts().stream().map(UserText::named).collect(joining(" and "));
    boolean isTurnedDown = !support.counted() && !verdicts.isEmpty();
    int against = support.against();
    return new Headline(
        isTurnedDown
            ? "%s was not found to be supported. The verdict is %s."
                .formatted(UserText.named(Strings.CS.removeEnd(conclusion.name(), ".")), verdicts)
            : Headline.sentenceOn(conclusion),
        (support.counted() && support.verdicts().size() > 1
                ? "Its evaluations disagree: they say " + verdicts + ". "
                : "")
            + (against == 0
                ? ""
                : "%s %s it. "
                    .formatted(
                        English.count(against, "record"),
                        against == 1 ? "contradicts" : "contradict"))
            + conclusion.inShort(),
        conclusion.onRetracted()
            ? "It rests on something that is retracted."
            : Headline.of(analysis).retractions());
  }

  @Override
  public List<Bar> chart() {
    SupportCount count = conclusion.support();
    return count.members() == 0
        ? List.of()
        : List.of(
            new Bar("Supporting records", count.members(), "As many as it seems to have."),
            new Bar(
                "Separate ones, at most",
                count.atMostWithDecisions(),
                "Records that draw on the same source count as one."));
  }

  @Override
  public List<Table> tables() {
    SupportGraph graph = analysis.graph();

    Page<Row> shared =
        Page.of(support.groups(), ROWS)
            .map(
                group ->
                    new Row(
                        English.some(
                            group.origins().stream().limit(2).map(graph::headingOf).toList(),
                            group.originsTotal(),
                            2),
                        "",
                        English.count(group.members().size(), "record")
                            + " draw on it: "
                            + English.some(
                                group.members().stream()
                                    .limit(ROWS.limit())
                                    .map(member -> UserText.named(graph.headingOf(member)))
                                    .toList(),
                                group.members().size(),
                                ROWS.limit())));
    Set<Ref> grouped =
        support.groups().stream().flatMap(group -> group.members().stream()).collect(toSet());
    Page<Row> others =
        Page.of(
                support.members().stream().filter(member -> !grouped.contains(member)).toList(),
                ROWS)
            .map(
                member ->
                    new Row(
                        graph.headingOf(member),
                        "",
                        "No source that it shares with the others is recorded."));
    return Stream.of(
            new Table(
                "The sources that several of its records share",
                "",
                shared.items(),
                shared.total()),
            new Table(
                grouped.isEmpty() ? "What supports it" : "What else supports it",
                "",
                others.items(),
                others.total()))
        .filter(table -> table.total() > 0)
        .toList();
  }

  @Override
  public List<String> nextSteps() {
    return Advice.on(
        reader,
        conclusion.onRetracted(),
        conclusion.oneSource() != null,
        conclusion.support().shares());
  }

  @Override
  public Table changesSince(SnapshotAnalysis earlier, PageRequest rows) {
    return SupportAnswer.tableOf(SupportChanges.between(earlier, analysis), rows);
  }
}
