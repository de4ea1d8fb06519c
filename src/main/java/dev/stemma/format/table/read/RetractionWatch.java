package dev.stemma.format.table.read;

import dev.stemma.format.table.bibliography.Identifiers;
import dev.stemma.format.table.bibliography.Paper;
import dev.stemma.format.table.source.Grid;
import dev.stemma.format.table.source.Row;
import java.util.List;
import java.util.stream.Stream;
import org.apache.commons.lang3.StringUtils;
import org.apache.commons.lang3.Strings;

/** Reads Retraction Watch's list. It marks papers that other files name, and adds none. */
public final class RetractionWatch implements RowReader {
  private static final String DOI = "originalpaperdoi";
  private static final String NATURE = "retractionnature";
  private static final RowTally.Outcome OTHERS = new RowTally.Outcome("about other papers");
  private static final RowTally.Outcome LESSER =
      new RowTally.Outcome("about one of these papers, but no retraction");

  /** A shorter number in a table is more likely to count its rows. */
  private static final int SHORTEST_BARE_PMID = 6;

  private final Items items;
  private final int doi;
  private final int pmid;
  private final int nature;
  private final int date;
  private final int reason;

  RetractionWatch(TableReading reading) {
    items = reading.items();
    Grid grid = reading.grid();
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
    String number = Identifiers.pmid(Strings.CS.removeEnd(row.value(pmid), ".0"));
    List<Item> papers =
        Stream.of(
                Identifiers.doi(row.cell(doi)),
                Paper.PMID + number,
                number.length() < SHORTEST_BARE_PMID ? "" : number)
            .flatMap(name -> items.find(name).stream())
            .toList();
    if (papers.isEmpty() || !row.cell(nature).equalsIgnoreCase("retraction")) {
      return papers.isEmpty() ? OTHERS : LESSER;
    }
    // Its dates are given as they are written: the day and the month may have changed places.
    String day = StringUtils.substringBefore(row.cell(date), ' ');
    String why = String.join("; ", StringUtils.stripAll(StringUtils.split(row.cell(reason), ";+")));
    papers.forEach(
        paper ->
            paper.retract(
                "Retraction Watch lists it"
                    + (day.isEmpty() ? "" : " (" + day + ")")
                    + (why.isEmpty() ? "." : ": " + why + ".")));
    return RowTally.Outcome.READ;
  }

  @Override
  public void ask(Questions questions) {}

  @Override
  public String readAs() {
    return "Retraction Watch's list";
  }
}
