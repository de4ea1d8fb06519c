package dev.stemma.brief;

import dev.stemma.format.view.Table;
import dev.stemma.graph.Row;
import dev.stemma.model.LinkType;
import dev.stemma.reviews.Citations;
import dev.stemma.support.SnapshotAnalysis;
import dev.stemma.support.SupportGraph;
import dev.stemma.util.English;
import dev.stemma.util.Page;
import dev.stemma.whatif.Headline;
import java.util.List;
import java.util.stream.Stream;

/** What some papers cite most, where nothing is put forward as a conclusion. */
record CitationAnswer(SnapshotAnalysis analysis) implements MainAnswer {
  static boolean suits(SnapshotAnalysis analysis) {
    return analysis.graph().edges().stream().anyMatch(edge -> edge.has(LinkType.Trait.CITATIONS));
  }

  @Override
  public Headline headline() {
    return new Headline(
        citations().totals().sentence(),
        "No claim is recorded, and citing a work is weaker than resting on it.",
        Headline.of(analysis).retractions());
  }

  @Override
  public List<Bar> chart() {
    List<Citations.Cited> cited = citations().mostCited();
    return List.of(
        new Bar("Works that are cited", cited.size(), "Each counted once."),
        new Bar(
            "Cited by several",
            cited.stream().filter(each -> each.citedBy() > 1).count(),
            "More than one of these papers draws on them."));
  }

  @Override
  public List<Table> tables() {
    SupportGraph graph = analysis.graph();
    Page<Row> retracted =
        citations()
            .retracted(ROWS)
            .map(each -> new Row(graph.headingOf(each.paper()), "", each.sentence()));
    Page<Row> most =
        Page.of(citations().mostCited(), ROWS)
            .map(
                each ->
                    new Row(
                        graph.headingOf(each.paper()),
                        "",
                        "Cited by " + English.number(each.citedBy()) + " of these papers."));
    return Stream.of(
            new Table("What is retracted", "", retracted.items(), retracted.total()),
            new Table(
                "What is cited most",
                "A count says nothing of a work's worth.",
                most.items(),
                most.total()))
        .filter(table -> table.total() > 0)
        .toList();
  }

  @Override
  public List<String> nextSteps() {
    return List.of(
        analysis.retracted().isEmpty()
            ? "Check whether the works that are cited most still stand."
            : "Look at how the papers use what is retracted, before anyone relies on them.");
  }

  private Citations citations() {
    return Citations.in(analysis);
  }
}
