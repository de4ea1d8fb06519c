package dev.stemma.format.table.read;

import static java.util.Objects.requireNonNull;
import static java.util.stream.Collectors.groupingBy;
import static java.util.stream.Collectors.mapping;
import static java.util.stream.Collectors.toList;

import dev.stemma.format.table.mapping.Column;
import dev.stemma.format.table.mapping.ColumnRole;
import dev.stemma.format.table.mapping.ColumnUse;
import dev.stemma.format.table.mapping.Control;
import dev.stemma.format.table.mapping.Flag;
import dev.stemma.format.table.mapping.Layout;
import dev.stemma.format.table.mapping.TableMapping;
import dev.stemma.format.table.source.Grid;
import dev.stemma.model.Relation;
import dev.stemma.model.TableAccount;
import dev.stemma.util.UserText;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.UnaryOperator;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.apache.commons.collections4.ListUtils;
import org.apache.commons.lang3.StringUtils;
import org.jspecify.annotations.Nullable;

/** What each column of a table is for, and what a user can make of it instead. */
public final class ColumnRoles {
  private static final int NAMED = 12;

  private final MappedTable table;
  private final TableMapping mapping;
  private final Grid grid;
  private final Map<Integer, ColumnUse> named = new HashMap<>();
  private final @Nullable MatrixColumns matrix;

  ColumnRoles(MappedTable table) {
    this.table = table;
    grid = table.grid();
    mapping = table.mapping();
    mapping.columns().stream()
        .sorted(Comparator.comparing(ColumnUse::role))
        .forEach(use -> named.putIfAbsent(use.column().in(grid), use));
    // No mapping need say so: read as a remark or as a review, it would hide a retraction.
    int retracted = Headers.retracted(grid);
    if (retracted >= 0 && !mapping.has(ColumnRole.RETRACTED)) {
      named.putIfAbsent(retracted, new ColumnUse(Column.of(grid, retracted), ColumnRole.RETRACTED));
    }
    matrix = mapping.is(Layout.MATRIX) ? new MatrixColumns(grid, mapping, undecided()) : null;
  }

  /** The columns of which the mapping says nothing. */
  List<Integer> undecided() {
    return grid.ownColumns().filter(column -> !named.containsKey(column)).boxed().toList();
  }

  /** In a matrix, {@link ColumnRole#KEEP} is for marks. */
  int[] with(ColumnRole role) {
    return grid.columns().filter(column -> roleOf(column) == role).toArray();
  }

  /** The columns that are kept on a link or an item, and mean nothing more. */
  int[] remarks() {
    return matrix != null
        ? grid.columns().filter(matrix::isRemark).toArray()
        : IntStream.concat(
                IntStream.of(with(ColumnRole.KEEP)),
                mapping.uses(ColumnRole.KEEP).mapToInt(use -> use.column().in(grid)))
            .distinct()
            .toArray();
  }

  MatrixColumns matrix() {
    return requireNonNull(matrix);
  }

  /** JSON keeps only what it is told to, or memory would grow with the file. */
  private ColumnRole roleOf(int column) {
    ColumnUse use = named.get(column);
    if (use != null) {
      return use.role();
    }
    boolean kept =
        matrix != null
            ? matrix.isRead(column)
            : !grid.isJson() && !grid.header().cell(column).isEmpty();
    return kept ? ColumnRole.KEEP : ColumnRole.IGNORE;
  }

  /** What became of each column. */
  List<TableAccount.Columns> fates() {
    Map<String, List<String>> byFate =
        grid.columns()
            .filter(
                column ->
                    named.containsKey(column)
                        || (!grid.values(column).isEmpty() && !(grid.isJson() && column == 0))
                        || roleOf(column) == ColumnRole.KEEP)
            .boxed()
            .collect(
                groupingBy(
                    this::fateOf,
                    LinkedHashMap::new,
                    mapping(column -> UserText.caption(grid.title(column)), toList())));
    return byFate.entrySet().stream()
        .map(
            fate ->
                new TableAccount.Columns(
                    fate.getKey(),
                    fate.getValue().size(),
                    fate.getValue().stream().limit(NAMED).toList()))
        .toList();
  }

  private String fateOf(int column) {
    if (matrix != null && matrix.isRemark(column)) {
      return "Remark";
    }
    ColumnUse use = named.get(column);
    return labelOf(roleOf(column), use == null ? "" : use.relation());
  }

  private String labelOf(ColumnRole role, String relation) {
    boolean reviews = mapping.has(Flag.OVERVIEW);
    return switch (role) {
      case FROM -> reviews ? "Review" : "From";
      case TO -> reviews ? "Study" : "To";
      case ALSO -> reviews ? "Another study" : "Another To";
      case BEHIND -> "What " + (reviews ? "the study" : "To") + " comes from";
      case MARK -> "Whether there is a link";
      case ID -> matrix == null ? "Id" : "Names of the rows";
      case SUFFIX -> "The rest of the name";
      case ALIAS -> "Another name, which links use";
      case SEARCHED -> "A review's last search";
      case URL -> "URL";
      case RETRACTED -> "Whether it is retracted";
      case LINKS -> "Links: " + relation;
      case IGNORE -> "Left out";
      case KEEP ->
          matrix == null
              ? "Remark"
              : switch (mapping.rows()) {
                case STUDIES -> "A review";
                case REVIEWS -> "A study";
                default -> "An item";
              };
      case RELATION, LABEL, DATE, SUBJECT -> StringUtils.capitalize(role.toString());
    };
  }

  private List<ColumnRole> offered() {
    return switch (mapping.layout()) {
      case LINKS ->
          List.of(
              ColumnRole.FROM,
              ColumnRole.RELATION,
              ColumnRole.TO,
              ColumnRole.ALSO,
              ColumnRole.BEHIND,
              ColumnRole.MARK);
      case ITEMS ->
          List.of(
              ColumnRole.ID,
              ColumnRole.LABEL,
              ColumnRole.DATE,
              ColumnRole.SEARCHED,
              ColumnRole.SUBJECT,
              ColumnRole.URL,
              ColumnRole.ALIAS);
      default ->
          List.of(
              ColumnRole.ID,
              ColumnRole.SUFFIX,
              ColumnRole.LABEL,
              ColumnRole.DATE,
              ColumnRole.SEARCHED);
    };
  }

  public Control of(int column) {
    Column name = Column.of(grid, column);
    List<ColumnUse> uses =
        new ArrayList<>(offered().stream().map(role -> new ColumnUse(name, role)).toList());
    if (mapping.is(Layout.ITEMS)) {
      Stream.concat(
              ListUtils.union(Relation.CHOICES, List.of(Relation.REPORTS.verb())).stream(),
              mapping.uses(ColumnRole.LINKS).map(ColumnUse::relation))
          .distinct()
          .forEach(word -> uses.add(new ColumnUse(name, ColumnRole.LINKS, word)));
    }
    Stream.of(ColumnRole.KEEP, ColumnRole.RETRACTED, ColumnRole.IGNORE)
        .forEach(role -> uses.add(new ColumnUse(name, role)));
    List<Control.Option> options = new ArrayList<>();
    uses.forEach(
        use ->
            options.add(
                table.option(
                    valueOf(use),
                    labelOf(use.role(), use.relation()),
                    before -> assign(before, column, use))));
    String chosen = valueOf(named.getOrDefault(column, new ColumnUse(name, roleOf(column))));
    if (matrix != null && matrix.isRemark(column)) {
      chosen = "remark";
      options.add(table.option(chosen, fateOf(column), UnaryOperator.identity()));
    }
    return new Control(
        table.key("column:" + column), "The column " + grid.quoted(column), options, chosen);
  }

  private static String valueOf(ColumnUse use) {
    return use.role() == ColumnRole.LINKS ? use.relation() : use.role().toString();
  }

  /** A role that another column had goes over, and that column gets this one's. */
  private TableMapping assign(TableMapping before, int column, ColumnUse use) {
    Optional<ColumnRole> vacated =
        before.columns().stream()
            .filter(other -> other.column().in(grid) == column && !other.role().isRepeatable())
            .map(ColumnUse::role)
            .findFirst();
    Stream<ColumnUse> rest =
        before.columns().stream()
            .filter(other -> other.column().in(grid) != column)
            .flatMap(
                other ->
                    other.role() != use.role() || use.role().isRepeatable()
                        ? Stream.of(other)
                        : vacated
                            .filter(role -> other.column().in(grid) >= 0)
                            .map(role -> new ColumnUse(other.column(), role))
                            .stream());
    TableMapping after =
        before.withColumns(
            Stream.concat(rest, Stream.of(use))
                .sorted(Comparator.comparing(ColumnUse::role))
                .toList());
    return matrix != null && !after.has(ColumnRole.ID)
        ? after.with(new ColumnUse(Column.NONE, ColumnRole.ID))
        : after;
  }
}
