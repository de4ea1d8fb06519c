package dev.stemma.format.spreadsheet;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.node.IntNode;
import dev.stemma.format.spreadsheet.table.Delimited;
import dev.stemma.format.spreadsheet.table.Table;
import dev.stemma.model.InputError;
import dev.stemma.model.InputRefusedException;
import dev.stemma.model.SourceLocation;
import dev.stemma.util.UserText;
import java.nio.charset.Charset;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import org.apache.commons.lang3.EnumUtils;
import org.jspecify.annotations.Nullable;

/** A table, with the part of the mapping that says how to read it. */
final class MappedTable {
  private final int index;
  private final Guess guess;
  private final TableMapping mapping;
  private final @Nullable SourceLocation entry;
  private boolean decided;

  /** {@code entry} is where a user's mapping has it. Without one, it is read as proposed. */
  MappedTable(int index, Guess guess, TableMapping mapping, @Nullable SourceLocation entry) {
    this.index = index;
    this.guess = guess;
    this.mapping = mapping;
    this.entry = entry;
    decided = entry != null;
  }

  Guess guess() {
    return guess;
  }

  TableMapping mapping() {
    return mapping;
  }

  Optional<SourceLocation> entry() {
    return Optional.ofNullable(entry);
  }

  /** Whether a user has said anything of how to read it. */
  boolean isDecided() {
    return decided;
  }

  void decide() {
    decided = true;
  }

  boolean isRead() {
    return mapping.layout().isPresent() && !mapping.is(Layout.SKIPPED);
  }

  /** The key of one of its settings or questions, among those of all tables. */
  String key(String name) {
    return index + ":" + name;
  }

  Table table() {
    Table table = guess.grid().table();
    return table instanceof Delimited text
        ? text.with(
            mapping.has("separator") ? mapping.text("separator").charAt(0) : text.separator(),
            EnumUtils.getEnumIgnoreCase(
                Delimited.Quotes.class, mapping.text("quotes"), Delimited.Quotes.DOUBLED),
            mapping.has("encoding") ? encoding() : text.encoding())
        : table;
  }

  private Charset encoding() {
    try {
      return Charset.forName(mapping.text("encoding"));
    } catch (IllegalArgumentException e) {
      throw InputRefusedException.of(
          new InputError(
              entry().orElseThrow().child("encoding"),
              "The mapping's `encoding` is %s, which Stemma does not know. Name one such as UTF-8 or windows-1250."
                  .formatted(UserText.quote(mapping.text("encoding")))));
    }
  }

  /**
   * Unless the mapping says where the header is, it is the row that has most of the columns named.
   */
  Grid grid() {
    if (mapping.has("header")) {
      return new Grid(table(), mapping.get("header").asInt());
    }
    List<Grid> grids = Grid.candidates(table());
    Grid usual = mapping.is(Layout.MATRIX) ? MatrixGuess.belowNames(grids) : Grid.belowTitle(grids);
    return grids.stream()
        .reduce(
            usual,
            (best, next) ->
                missingColumns(next).size() < missingColumns(best).size() ? next : best);
  }

  /**
   * The columns that the mapping names and the grid lacks. A matrix without names has 0 for its
   * {@code id}.
   */
  Map<String, JsonNode> missingColumns(Grid grid) {
    Map<String, JsonNode> missing = mapping.columns();
    missing
        .entrySet()
        .removeIf(
            named ->
                grid.column(named.getValue()) >= 0
                    || (mapping.is(Layout.MATRIX)
                        && named.getKey().equals("/id")
                        && named.getValue().equals(IntNode.valueOf(0))));
    return missing;
  }
}
