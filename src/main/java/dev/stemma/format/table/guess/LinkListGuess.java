package dev.stemma.format.table.guess;

import static java.util.stream.Collectors.toSet;

import dev.stemma.format.table.mapping.ColumnRole;
import dev.stemma.format.table.mapping.Flag;
import dev.stemma.format.table.mapping.Layout;
import dev.stemma.format.table.mapping.Mark;
import dev.stemma.format.table.mapping.TableMapping;
import dev.stemma.format.table.read.Headers;
import dev.stemma.format.table.source.Grid;
import dev.stemma.format.table.source.Row;
import dev.stemma.model.Relation;
import dev.stemma.util.UserText;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.regex.Pattern;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.apache.commons.collections4.ListUtils;
import org.apache.commons.lang3.StringUtils;

/** Finds the columns of a link list. */
final class LinkListGuess {
  static final int COLUMNS_TRIED = 20;

  /** What headers add to the word that matters, as in {@code citing_ID} or "Primary study". */
  private static final Pattern QUALIFIER =
      Pattern.compile(
          "^(systematic|primary|included) | ?(id|doi|name|key|node|paper|article|work)$");

  /** Only these are looked for far down: a row of data may hold "review" and "study". */
  private static final List<Ends> USUAL =
      List.of(new Ends("from", "to"), new Ends("source", "target"));

  private static final List<Ends> DOCUMENTED =
      ListUtils.union(
          USUAL,
          List.of(
              new Ends("citing", "cited"),
              new Ends("child", "parent"),
              new Ends("review", "study")));

  /** An item sheet may have columns of these names. */
  private static final Set<String> AMBIGUOUS = Set.of("child", "review");

  private record Ends(String from, String to) {}

  private LinkListGuess() {}

  static Optional<Guess> byHeaders(List<Grid> grids) {
    Grid first = Grid.belowTitle(grids);
    return USUAL.stream()
        .flatMap(
            ends ->
                grids.stream()
                    .flatMap(
                        grid ->
                            of(grid, grid.headed(ends.from()), grid.headed(ends.to()), ends)
                                .stream()))
        .findFirst()
        .or(
            () ->
                DOCUMENTED.stream()
                    .filter(
                        ends ->
                            !AMBIGUOUS.contains(ends.from())
                                || ItemSheetGuess.described(grids).isEmpty())
                    .flatMap(
                        ends ->
                            of(first, find(first, ends.from()), find(first, ends.to()), ends)
                                .stream())
                    .findFirst());
  }

  static String bareWord(Grid grid, int column) {
    return StringUtils.defaultIfEmpty(
        QUALIFIER.matcher(grid.word(column)).replaceAll(""), grid.word(column));
  }

  private static int find(Grid grid, String word) {
    return grid.columns()
        .filter(column -> bareWord(grid, column).equals(word))
        .findFirst()
        .orElse(-1);
  }

  private static Optional<Guess> of(Grid grid, int from, int to, Ends ends) {
    if (from < 0 || to < 0) {
      return Optional.empty();
    }
    TableMapping mapping =
        between(grid, from, to)
            .with(Flag.OVERVIEW, ends.from().equals("review"))
            .withMeanings(
                usual -> ends.from().equals("citing") ? usual.withWord("", "cites") : usual);
    String name = UserText.word(StringUtils.substringAfterLast("/" + grid.table().name(), '/'));
    if (Relation.changesLink(name) && !mapping.has(ColumnRole.RELATION)) {
      return Optional.of(
          Guess.likely(
              grid,
              mapping.withMeanings(usual -> usual.withWord("", name)),
              "the table is called %s, so each row was read with that relation."
                  .formatted(UserText.quote(name))));
    }
    return Optional.of(
        IntStream.of(from, to, grid.headed("relation"))
            .filter(grid::hasTwin)
            .mapToObj(
                twice ->
                    Guess.likely(
                        grid,
                        mapping,
                        "a second column is headed %s, so it is unclear which is meant."
                            .formatted(UserText.quote(grid.word(twice)))))
            .findFirst()
            .orElse(Guess.documented(grid, mapping)));
  }

  /** Two columns that have names in common, or else the only two that have names. */
  static Optional<Guess> byValues(Grid headed) {
    Grid grid = startsWithData(headed) ? new Grid(headed.table(), 0) : headed;
    return endsIn(grid)
        .map(
            ends ->
                Guess.likely(
                    grid,
                    between(grid, ends.get(0), ends.get(1)),
                    grid.hasHeader()
                        ? "the headers %s do not say what rests on what. Stemma proposes that %s rests on %s. Check that in the preview or in a mapping, or head the two columns `from` and `to`."
                            .formatted(
                                grid.titles(), grid.quoted(ends.get(0)), grid.quoted(ends.get(1)))
                        : "there seems to be no header, so nothing says which column rests on"
                            + " which."));
  }

  /** For a user who says that it is a list of links. */
  static TableMapping anyway(Grid grid) {
    List<Integer> ends =
        endsIn(grid)
            .orElseGet(
                () ->
                    IntStream.concat(grid.ownColumns(), IntStream.of(-1, -1))
                        .limit(2)
                        .boxed()
                        .toList());
    return between(grid, ends.get(0), ends.get(1));
  }

  private static Optional<List<Integer>> endsIn(Grid grid) {
    List<Integer> filled =
        grid.ownColumns()
            .limit(COLUMNS_TRIED)
            .filter(
                column ->
                    !grid.values(column).isEmpty()
                        && !Headers.mayHoldRelations(grid, column)
                        && !areRelations(grid.values(column)))
            .boxed()
            .toList();
    List<Integer> worded =
        filled.stream()
            .filter(
                column ->
                    holdsNames(grid.values(column))
                        && !Headers.describes(grid, column, Layout.LINKS))
            .toList();
    // Numbers are ids only where little else is, since any two columns of counts have some in
    // common.
    List<Integer> named =
        worded.size() >= 2
            ? worded
            : filled.stream().filter(column -> !grid.word(column).equals("id")).limit(2).toList();
    Optional<List<Integer>> sharing =
        named.stream()
            .flatMap(
                one ->
                    named.stream().filter(other -> other > one).map(other -> List.of(one, other)))
            .filter(pair -> shared(grid, pair) > 0)
            .max(
                Comparator.<List<Integer>, Boolean>comparing(
                        pair -> pair.get(0).equals(named.get(0)))
                    .thenComparingLong(pair -> shared(grid, pair)));
    List<Integer> proper =
        worded.stream().filter(column -> !arePhrases(grid.values(column))).toList();
    return sharing
        .or(() -> Stream.of(worded, proper).filter(columns -> columns.size() == 2).findFirst())
        .or(
            () ->
                Optional.of(named)
                    .filter(
                        columns ->
                            filled.size() == 2
                                && columns.size() == 2
                                && columns.stream()
                                    .allMatch(
                                        column ->
                                            grid.values(column).stream()
                                                .allMatch(StringUtils::isNumeric))));
  }

  private static long shared(Grid grid, List<Integer> pair) {
    List<Row> rows =
        grid.sample().stream()
            .filter(row -> !row.cell(pair.get(0)).equals(row.cell(pair.get(1))))
            .toList();
    Set<String> one =
        rows.stream()
            .map(row -> row.cell(pair.get(0)))
            .filter(cell -> !cell.isEmpty())
            .collect(toSet());
    return rows.stream().map(row -> row.cell(pair.get(1))).distinct().filter(one::contains).count();
  }

  /** Not ticks, amounts or dates. */
  private static boolean holdsNames(List<String> values) {
    return 2
            * values.stream()
                .filter(
                    value ->
                        !value.matches("[-+\\d.,:/ TZ%]{1,4}|[-+\\d]*[.,:/-][-+\\d.,:/ TZ%]*")
                            && (value.length() == 1 || Mark.of(value).isEmpty()))
                .count()
        > values.size();
  }

  /** As verbs are written, and names seldom are. */
  private static boolean arePhrases(List<String> values) {
    return values.stream().allMatch(value -> value.matches("\\p{Ll}[\\p{L} _-]*"));
  }

  private static boolean areRelations(List<String> values) {
    return values.stream().allMatch(value -> Relation.of(value).isPresent());
  }

  private static boolean startsWithData(Grid grid) {
    Set<String> below =
        grid.sample().stream()
            .filter(row -> !grid.isHeader(row))
            .flatMap(row -> row.cells().stream())
            .collect(toSet());
    return !grid.isJson()
        && !grid.header().isComment()
        && grid.header()
            .filled()
            .mapToObj(grid.header()::cell)
            .anyMatch(cell -> below.contains(cell) || cell.matches(".*\\d\\d.*|\\d"));
  }

  /** A column of nothing but derivations changes no link, and stays a remark. */
  private static TableMapping between(Grid grid, int from, int to) {
    int relation =
        IntStream.concat(
                IntStream.of(grid.headed("relation")).filter(column -> column >= 0),
                grid.columns()
                    .filter(
                        column ->
                            areRelations(grid.values(column))
                                && grid.values(column).stream().anyMatch(Relation::changesLink)))
            .filter(column -> column != from && column != to)
            .findFirst()
            .orElse(-1);
    return TableMapping.of(Layout.LINKS, grid)
        .with(ColumnRole.FROM, grid, from)
        .with(ColumnRole.TO, grid, to)
        .with(ColumnRole.RELATION, grid, relation);
  }
}
