package dev.stemma.format.table;

import static java.util.stream.Collectors.joining;

import com.fasterxml.jackson.databind.JsonNode;
import dev.stemma.format.table.read.Items;
import dev.stemma.format.view.Cell;
import dev.stemma.format.view.Section;
import dev.stemma.format.view.Table;
import java.util.List;
import org.apache.commons.lang3.StringUtils;

/** What an item's page says of it. */
final class ItemRecordView {
  private ItemRecordView() {}

  static List<Section> of(JsonNode body) {
    JsonNode paper = body.path("paper");
    var about =
        paper.isMissingNode()
            ? new Section("From the item sheet").fact("Date", body.path("date"))
            : new Section("The paper")
                .fact("Title", body.path("label"))
                .fact("Authors", joined(paper.path("authors")))
                .fact("Year", paper.path("year"))
                .fact("Journal", paper.path("journal"))
                .fact("Volume", paper.path("volume"))
                .fact("Issue", paper.path("issue"))
                .fact("Pages", paper.path("pages"))
                .fact("DOI", paper.path("doi"))
                .fact("PMID", paper.path("pmid"))
                .fact("Mentions", joined(paper.path("mentions")));
    body.path("columns")
        .properties()
        .forEach(column -> about.fact(StringUtils.capitalize(column.getKey()), column.getValue()));
    about
        .fact("Last search", body.path("searched"))
        .fact("Expression of concern", body.path("concern"))
        .fact("Reinstated", body.path("reinstated"))
        .fact("Also written", joined(body.path("spellings")));
    var table = new Table("Relation", "To", "Other columns");
    for (JsonNode link : body.path("links")) {
      String to = link.path(1).asText();
      table.row(
          List.of(
              List.of(Cell.of(link.path(0))),
              List.of(Cell.to(Items.ITEM.ref(to), to)),
              link.valueStream().skip(2).map(Cell::of).toList()));
    }
    body.path("not_applicable")
        .forEach(
            study ->
                table.row(
                    Cell.toned("came before", Cell.Tone.ASIDE),
                    Cell.to(Items.ITEM.ref(study.asText()), study.asText()),
                    Cell.of("NA")));
    return List.of(about, new Section("Its links").table(table).asDetail());
  }

  private static Cell joined(JsonNode list) {
    return Cell.of(list.valueStream().map(JsonNode::asText).collect(joining("; ")));
  }
}
