package dev.stemma.brief;

import dev.stemma.decisions.Marks;
import dev.stemma.model.Ref;
import dev.stemma.support.Conclusion;
import dev.stemma.support.SnapshotAnalysis;
import dev.stemma.util.PageRequest;
import dev.stemma.whatif.Headline;
import java.util.List;

/** The answer to the question that some records are there for, in the words of their trade. */
public sealed interface MainAnswer
    permits SupportAnswer, SingleAnswer, OverlapAnswer, CitationAnswer {
  /** The most rows that a table has, so that a brief fits its two pages. */
  PageRequest ROWS = PageRequest.first(6);

  /** Who will read it. */
  enum Reader {
    MANAGER,
    /** The person whom the records are about. */
    SUBJECT
  }

  /** One bar of a chart. The first of a chart is the longest. */
  record Bar(String label, long count, String meaning) {}

  /** The first rows of a list of {@code total}. */
  record Table(String title, String introduction, List<Row> rows, long total) {
    public long more() {
      return total - rows.size();
    }
  }

  /** {@code about} tells it from others of its name, and may be empty. */
  record Row(String name, String about, String text) {}

  static MainAnswer of(SnapshotAnalysis analysis) {
    return of(analysis, Reader.MANAGER, Marks.NONE);
  }

  static MainAnswer of(SnapshotAnalysis analysis, Reader reader, Marks marks) {
    List<Conclusion> standing = analysis.graph().standingByClaim();
    if (standing.size() == 1) {
      return on(analysis, standing.get(0).record().ref(), reader);
    }
    return standing.isEmpty() && CitationAnswer.suits(analysis)
        ? new CitationAnswer(analysis)
        : new SupportAnswer(analysis, reader, marks);
  }

  /** About one record. */
  static MainAnswer on(SnapshotAnalysis analysis, Ref record, Reader reader) {
    return OverlapAnswer.suits(analysis, record)
        ? new OverlapAnswer(analysis, record)
        : new SingleAnswer(analysis, record, reader);
  }

  Headline headline();

  List<Bar> chart();

  /** At most two. */
  List<Table> tables();

  /** What its reader might do. */
  List<String> nextSteps();

  /** {@code rows} says which of the claims that moved to list. */
  default Table changesSince(SnapshotAnalysis earlier, PageRequest rows) {
    Headline before = of(earlier).headline();
    return new Table(
        "",
        before.equals(headline()) ? "The answer is the same." : "The answer was then: " + before,
        List.of(),
        0);
  }
}
