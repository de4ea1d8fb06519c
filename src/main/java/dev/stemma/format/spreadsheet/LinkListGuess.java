package dev.stemma.format.spreadsheet;

import static java.util.stream.Collectors.toSet;

import dev.stemma.util.UserText;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.apache.commons.collections4.SetUtils;
import org.apache.commons.lang3.StringUtils;

/** Finds the columns of a link list. */
final class LinkListGuess {
  /** What headers add to the word that matters, as in {@code citing_ID} or "Primary study". */
  private static final Pattern QUALIFIER =
      Pattern.compile(
          "^(systematic|primary|included) | ?(id|doi|name|key|node|paper|article|work)$");

  private static final List<Ends> USUAL =
      List.of(new Ends("from", "to", true), new Ends("source", "target", true));
  private static final List<Ends> OTHERS =
      List.of(
          new Ends("from", "to", true),
          new Ends("source", "target", true),
          new Ends("citing", "cited", true),
          new Ends("child", "parent", true),
          new Ends("review", "study", true),
          new Ends("cited by", "paper", false),
          new Ends("source", "destination", false),
          new Ends("origin", "destination", false),
          new Ends("src", "dst", false),
          new Ends("src", "dest", false),
          new Ends("subject", "object", false),
          new Ends("node1", "node2", false));

  /** An item sheet may have columns of these names. */
  private static final Set<String> AMBIGUOUS =
      Set.of("child", "review", "origin", "subject", "cited by");

  /** Two headers, and whether they leave no doubt that the table holds links. */
  private record Ends(String from, String to, boolean sure) {}

  private LinkListGuess() {}

  static Optional<Guess> byHeaders(List<Grid> grids) {
    // Only the usual words are looked for far down: a row of data may hold `review` and `study`.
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
                OTHERS.stream()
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
        between(grid, from, to).set("overview", ends.from().equals("review") ? true : null);
    if (ends.from().equals("citing")) {
      mapping.putIn("words", "", "cites");
    }
    Optional<Integer> twice =
        Stream.of(from, to, grid.headed("relation"))
            .filter(
                column ->
                    column >= 0
                        && grid.columns()
                                .filter(other -> grid.word(other).equals(grid.word(column)))
                                .count()
                            > 1)
            .findFirst();
    if (twice.isPresent()) {
      return Optional.of(
          Guess.likely(
              grid,
              mapping,
              "a second column is headed %s, so it is unclear which is meant."
                  .formatted(UserText.quote(grid.word(twice.get())))));
    }
    return Optional.of(
        ends.sure()
            ? Guess.sure(grid, mapping)
            : Guess.likely(
                grid,
                mapping,
                "%s and %s look like the ends of links, but do not say which rests on which."
                    .formatted(grid.quoted(from), grid.quoted(to))));
  }

  /**
   * When headers say nothing: the two columns that have the most names in common, or else the first
   * two.
   */
  static Guess byPosition(Grid headed, boolean mayLackHeader) {
    Grid grid = mayLackHeader && startsWithData(headed) ? new Grid(headed.table(), 0) : headed;
    List<Integer> columns =
        grid.columns()
            .skip(grid.isJson() ? 1 : 0)
            .limit(20)
            .filter(
                column ->
                    !grid.values(column).stream().allMatch(value -> Relation.of(value).isPresent()))
            .boxed()
            .toList();
    int from = columns.isEmpty() ? -1 : columns.get(0);
    int to = columns.size() < 2 ? -1 : columns.get(1);
    int most = 0;
    for (int one : columns) {
      for (int other : columns.subList(columns.indexOf(one) + 1, columns.size())) {
        int shared =
            SetUtils.intersection(Set.copyOf(grid.values(one)), Set.copyOf(grid.values(other)))
                .size();
        if (shared > most && !grid.word(other).matches(".*\\p{L} ?\\d")) {
          most = shared;
          from = one;
          to = other;
        }
      }
    }
    return new Guess(
        Guess.Confidence.NONE,
        grid,
        between(grid, from, to),
        grid.hasHeader()
            ? "Stemma cannot tell what the columns %s hold. Check their roles in the preview or in a mapping, or head two of them `from` and `to`."
                .formatted(grid.titles())
            : "there seems to be no header, so nothing says which column rests on which.");
  }

  private static boolean startsWithData(Grid grid) {
    Set<String> below =
        grid.sample().stream().flatMap(row -> row.cells().stream()).collect(toSet());
    return !grid.isJson()
        && grid.header()
            .filled()
            .mapToObj(grid.header()::cell)
            .anyMatch(cell -> below.contains(cell) || cell.matches(".*\\d\\d.*"));
  }

  private static TableMapping between(Grid grid, int from, int to) {
    int relation = grid.headed("relation");
    if (relation < 0) {
      relation =
          grid.columns()
              .filter(
                  column -> column != from && column != to && holdsRelations(grid.values(column)))
              .findFirst()
              .orElse(-1);
    }
    return grid.readAs(Layout.LINKS)
        .set("from", grid.reference(from))
        .set("relation", grid.reference(relation))
        .set("to", grid.reference(to));
  }

  /** A column of nothing but derivations changes no link, and stays a remark. */
  private static boolean holdsRelations(List<String> values) {
    return values.stream().allMatch(value -> Relation.of(value).isPresent())
        && values.stream().anyMatch(Relation::changesLink);
  }
}
