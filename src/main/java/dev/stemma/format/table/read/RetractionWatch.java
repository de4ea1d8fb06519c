package dev.stemma.format.table.read;

import dev.stemma.format.table.bibliography.Update;
import dev.stemma.format.table.mapping.Question;
import dev.stemma.format.table.source.Delimited;
import dev.stemma.format.table.source.Grid;
import dev.stemma.format.table.source.Row;
import dev.stemma.papers.Identifiers;
import dev.stemma.util.English;
import java.time.LocalDate;
import java.util.List;
import java.util.Locale;
import java.util.stream.Stream;
import org.apache.commons.lang3.StringUtils;
import org.apache.commons.lang3.Strings;

/** Reads Retraction Watch's list. It marks papers that other files name, and adds none. */
public final class RetractionWatch implements RowReader {
  private static final String DOI = "originalpaperdoi";
  private static final String NATURE = "retractionnature";
  private static final RowTally.Outcome OTHERS = new RowTally.Outcome("about other papers");
  private static final RowTally.Outcome LESSER =
      new RowTally.Outcome("about a mere correction of one of these papers");
  private static final RowTally.Outcome CUT_OFF = new RowTally.Outcome("cut off");

  /** A shorter number in a table is more likely to count its rows. */
  private static final int SHORTEST_BARE_PMID = 6;

  private final Items items;
  private final Grid grid;
  private final int doi;
  private final int pmid;
  private final int nature;
  private final int date;
  private final int reason;
  private final Noticed unclear = new Noticed();
  private final Noticed cutOff = new Noticed();

  RetractionWatch(TableReading reading) {
    items = reading.items();
    grid = reading.grid();
    doi = grid.headed(DOI);
    pmid = grid.headed("originalpaperpubmedid");
    nature = grid.headed(NATURE);
    date = grid.headed("retractiondate");
    reason = grid.headed("reason");
  }

  public static boolean isOne(Grid grid) {
    return grid.headed(DOI) >= 0 && grid.headed(NATURE) >= 0;
  }

  @Override
  public RowTally.Outcome read(Row row) {
    if (grid.table() instanceof Delimited && row.cells().size() <= Math.max(nature, reason)) {
      cutOff.add(grid.cell(row, row.cells().size() - 1));
      return CUT_OFF;
    }
    String id = Identifiers.pmid(row.value(pmid));
    String number = Strings.CS.removeStart(id, Identifiers.PMID);
    List<Item> papers =
        Stream.of(
                Identifiers.doi(row.cell(doi)),
                id,
                number.length() < SHORTEST_BARE_PMID ? "" : number)
            .filter(name -> !name.isEmpty())
            .flatMap(name -> items.findAll(name).stream())
            .toList();
    if (papers.isEmpty() || row.cell(nature).equalsIgnoreCase("correction")) {
      return papers.isEmpty() ? OTHERS : LESSER;
    }
    Update.Nature said = Update.Nature.called(row.cell(nature)).orElse(Update.Nature.UNCLEAR);
    if (said == Update.Nature.UNCLEAR) {
      unclear.add(grid.cell(row, nature), papers.get(0).id());
    }
    LocalDate day =
        PartialDate.parse(row.value(date), false).map(PartialDate::firstDay).orElse(null);
    String why = String.join("; ", StringUtils.stripAll(StringUtils.split(row.cell(reason), ";+")));
    String sentence =
        "Retraction Watch lists "
            + (said == Update.Nature.RETRACTION
                ? "it"
                : "its " + row.cell(nature).toLowerCase(Locale.ROOT))
            + (day == null ? "" : " (" + day + ")")
            + (why.isEmpty() ? "." : ": " + why + ".");
    papers.forEach(paper -> paper.update(new Standing.Said(said, day, sentence)));
    return RowTally.Outcome.READ;
  }

  @Override
  public void ask(Questions questions) {
    questions.confirm(
        "nature",
        Question.Weight.PLAUSIBLE,
        unclear,
        unclear.allQuoted()
            + " is listed, but not as a retraction, and was not marked. If it is retracted, record"
            + " that under Retractions.",
        "I have seen to it");
    long unchecked = items.papersWithoutDoiOrPmid();
    if (unchecked > 0) {
      questions.confirm(
          "unchecked",
          Question.Weight.PLAUSIBLE,
          Noticed.at(grid.heading(doi)),
          "%s with neither a DOI nor a PubMed id could not be looked for here, and may be retracted."
              .formatted(English.count(unchecked, "paper")),
          "I have seen to it");
    }
    questions.confirm(
        "cut-off",
        Question.Weight.UNREAD,
        cutOff,
        "this row ends early, so the file may be cut off, and retractions may be missing. Download"
            + " it again.",
        "Read what is there");
  }

  @Override
  public String readAs() {
    return "Retraction Watch's list";
  }
}
