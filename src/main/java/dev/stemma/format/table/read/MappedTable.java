package dev.stemma.format.table.read;

import static java.util.Objects.requireNonNullElse;

import dev.stemma.format.table.bibliography.ReferenceList;
import dev.stemma.format.table.mapping.Column;
import dev.stemma.format.table.mapping.ColumnRole;
import dev.stemma.format.table.mapping.ColumnUse;
import dev.stemma.format.table.mapping.Control;
import dev.stemma.format.table.mapping.Dialect;
import dev.stemma.format.table.mapping.Layout;
import dev.stemma.format.table.mapping.TableMapping;
import dev.stemma.format.table.source.Delimited;
import dev.stemma.format.table.source.Grid;
import dev.stemma.format.table.source.Source;
import dev.stemma.format.table.source.Table;
import dev.stemma.model.InputError;
import dev.stemma.model.InputRefusedException;
import dev.stemma.model.SourceLocation;
import dev.stemma.util.Lazy;
import dev.stemma.util.UserText;
import java.nio.charset.Charset;
import java.util.List;
import java.util.Optional;
import java.util.function.Supplier;
import java.util.function.UnaryOperator;
import org.jspecify.annotations.Nullable;

/** A table or a list, with the part of the mapping that says how to read it. */
public final class MappedTable {
  private final int index;
  private final Source found;
  private final TableMapping mapping;
  private final @Nullable SourceLocation entry;
  private final Supplier<Source> source = Lazy.of(this::open);
  private final Supplier<Grid> grid = Lazy.of(this::findHeader);
  private final Supplier<ColumnRoles> roles = Lazy.of(() -> new ColumnRoles(this));

  /** {@code entry} is where a user's mapping has it. */
  MappedTable(int index, Source found, TableMapping mapping, @Nullable SourceLocation entry) {
    this.index = index;
    this.found = found;
    this.mapping = mapping;
    this.entry = entry;
  }

  public int index() {
    return index;
  }

  public TableMapping mapping() {
    return mapping;
  }

  Optional<SourceLocation> entry() {
    return Optional.ofNullable(entry);
  }

  /** In the mapping's dialect. */
  public Source source() {
    return source.get();
  }

  /** Only of a table. */
  public Grid grid() {
    return grid.get();
  }

  public ColumnRoles roles() {
    return roles.get();
  }

  /** The key of one of its controls or questions, among those of all tables. */
  public String key(String name) {
    return index + ":" + name;
  }

  public Control.Option option(Object value, String label, UnaryOperator<TableMapping> answer) {
    return new Control.Option(value.toString(), label, all -> all.changing(index, answer));
  }

  private Source open() {
    Dialect dialect = mapping.dialect();
    if (found instanceof Delimited text) {
      return text.with(
          requireNonNullElse(dialect.separator(), text.separator()),
          dialect.quotes(),
          encodingOr(text.encoding()));
    }
    return found instanceof ReferenceList list
        ? new ReferenceList(list.candidate(), encodingOr(list.encoding()))
        : found;
  }

  private Charset encodingOr(Charset detected) {
    String name = mapping.dialect().encoding();
    try {
      return name == null ? detected : Charset.forName(name);
    } catch (IllegalArgumentException e) {
      throw InputRefusedException.of(
          new InputError(
              entry().orElseThrow().child("encoding"),
              "The mapping's `encoding` is %s, which Stemma does not know. Name one such as UTF-8 or windows-1250."
                  .formatted(UserText.quote(String.valueOf(name)))));
    }
  }

  /**
   * Unless the mapping says where the header is, it is the row that has most of the columns named.
   */
  private Grid findHeader() {
    Table table = (Table) source();
    Integer given = mapping.dialect().header();
    int height = requireNonNullElse(mapping.dialect().headerRows(), 1);
    if (given != null) {
      return new Grid(table, given, height);
    }
    List<Grid> grids = Grid.candidates(table);
    Grid usual =
        mapping.is(Layout.MATRIX) ? MatrixColumns.belowNames(grids) : Grid.belowTitle(grids);
    Grid best =
        grids.stream()
            .reduce(
                usual,
                (one, next) -> missingFrom(next).size() < missingFrom(one).size() ? next : one);
    return height == 1 ? best : new Grid(table, best.top(), height);
  }

  /** The columns that the mapping names and the table lacks. */
  public List<ColumnUse> missingColumns() {
    return mapping.layout().hasRoles() ? missingFrom(grid()) : List.of();
  }

  private List<ColumnUse> missingFrom(Grid some) {
    var nameless = new ColumnUse(Column.NONE, ColumnRole.ID);
    return mapping.columns().stream()
        .filter(
            use ->
                use.column().in(some) < 0 && !(mapping.is(Layout.MATRIX) && use.equals(nameless)))
        .toList();
  }
}
