package dev.stemma.format.table.read;

import static java.util.stream.Collectors.toSet;

import dev.stemma.format.table.mapping.ColumnRole;
import dev.stemma.format.table.mapping.Flag;
import dev.stemma.format.table.mapping.Layout;
import dev.stemma.format.table.mapping.Mark;
import dev.stemma.format.table.mapping.Question;
import dev.stemma.format.table.source.Grid;
import dev.stemma.format.table.source.Row;
import dev.stemma.model.NameSkeleton;
import dev.stemma.model.Relation;
import dev.stemma.util.English;
import dev.stemma.util.UserText;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.function.Predicate;
import java.util.function.UnaryOperator;
import java.util.regex.Pattern;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.apache.commons.lang3.StringUtils;

/**
 * Holds each column that makes no link to the question whether it should. It goes by the values, so
 * that no header, in whatever language, can hide a link.
 */
final class UnlinkedColumns {
  private static final int FEW_PHRASES = 20;
  private static final Pattern PHRASE = Pattern.compile("\\D{1,60}");
  private static final Pattern SCREENING = Pattern.compile("(?i)inclu|exclu|reject|eligib");

  private final TableReading reading;
  private final Grid grid;
  private final Layout layout;
  private final int[] naming;
  private final Map<Integer, ColumnValues> columns = new LinkedHashMap<>();

  UnlinkedColumns(TableReading reading) {
    this.reading = reading;
    grid = reading.grid();
    layout = reading.mapping().layout();
    naming =
        Stream.of(ColumnRole.ID, ColumnRole.LABEL, ColumnRole.FROM, ColumnRole.TO)
            .mapToInt(reading::column)
            .filter(column -> column >= 0)
            .toArray();
    for (int column : layout.hasRoles() ? reading.roles().undecided() : List.<Integer>of()) {
      if (!Headers.describes(grid, column, layout)
          && (layout != Layout.MATRIX || reading.roles().matrix().isRemark(column))
          && !LinkMarks.isHeaded(grid, column, layout)) {
        columns.put(
            column,
            new ColumnValues(
                Headers.mayMeanComesFrom(grid, column)
                    || Headers.mayRelate(grid, column)
                    || Headers.mayGroupReports(grid, column)));
      }
    }
  }

  void watch(Row row) {
    columns.forEach(
        (column, values) -> {
          if (!row.cell(column).isEmpty() && values.wantsMore()) {
            values.add(row.values(column), IntStream.of(naming).mapToObj(row::cell).toList());
          }
        });
  }

  void ask(Questions questions) {
    Set<String> sought =
        columns.values().stream()
            .flatMap(values -> values.some().stream())
            .map(NameSkeleton::of)
            .filter(name -> !name.isEmpty())
            .collect(toSet());
    Set<String> alike =
        sought.isEmpty()
            ? Set.of()
            : reading.items().all().stream()
                .flatMap(item -> Stream.of(item.id(), item.label()))
                .map(NameSkeleton::of)
                .filter(sought::contains)
                .collect(toSet());
    columns.forEach(
        (column, values) -> {
          // Without a header, the cells have been asked about already.
          if (!grid.hasHeader()
              || grid.isJson()
              || column <= grid.header().filled().max().orElse(0)) {
            ask(
                questions,
                column,
                values,
                name ->
                    alike.contains(NameSkeleton.of(name))
                        || reading.items().find(name).isPresent());
          }
        });
  }

  private void ask(Questions questions, int column, ColumnValues values, Predicate<String> isItem) {
    String unless = " Unless it is read for links, a source that is shared may go unseen.";
    // In JSON, the keys of an object may be the names.
    Optional<String> item =
        values
            .naming(isItem)
            .or(
                () ->
                    Optional.of(grid.name(column))
                        .filter(
                            key ->
                                grid.isJson()
                                    && grid.title(column).lastIndexOf('/') > 0
                                    && !StringUtils.isNumeric(key)
                                    && reading.items().find(key).isPresent()));
    Optional<String> shared = values.recurringName().or(values::recurringAddress);
    Optional<String> named =
        shared.or(
            () ->
                values.some().stream()
                    .filter(
                        value ->
                            grid.word(column).endsWith(" from") && ColumnValues.mayBeName(value))
                    .findFirst());
    Optional<String> relation = values.some().stream().filter(Relation::changesLink).findFirst();
    String asRelation =
        layout != Layout.LINKS || reading.mapping().has(ColumnRole.RELATION)
            ? ""
            : ColumnRole.RELATION.toString();
    if (relation.isPresent()) {
      ask(
          questions,
          column,
          Question.Weight.PROBABLY_WRONG,
          "has %s, which is a relation. Unless it is read so, it changes no link."
              .formatted(UserText.quote(relation.get())),
          asRelation);
    } else if (item.isPresent()) {
      ask(
          questions,
          column,
          Question.Weight.PROBABLY_WRONG,
          "names other items, such as %s.".formatted(UserText.quote(item.get())) + unless,
          asLinks(column));
    } else if (!values.some().isEmpty()
        && (isAnotherTo(column)
            || Headers.nestsLinks(grid, column)
            || (layout == Layout.ITEMS && Headers.relationOf(grid, column).isPresent()))) {
      ask(
          questions,
          column,
          Question.Weight.PROBABLY_WRONG,
          "seems to name further items." + unless,
          asLinks(column));
    } else if (named.isPresent()) {
      ask(
          questions,
          column,
          asLinks(column).isEmpty() ? Question.Weight.PROBABLY_WRONG : Question.Weight.UNDOCUMENTED,
          "has %s%s, and may say where things come from."
                  .formatted(
                      UserText.quote(named.get()), shared.isPresent() ? " in several rows" : "")
              + unless,
          asLinks(column));
    } else if (reading.mapping().has(Flag.OVERVIEW)
        && !reading.mapping().has(ColumnRole.MARK)
        && mayScreen(values.some(), column)) {
      ask(
          questions,
          column,
          Question.Weight.PROBABLY_WRONG,
          "has %s, and may say which studies were left out. Unless it is read so, every row is a link."
              .formatted(English.some(values.some().stream().map(UserText::quote).toList(), 5)),
          ColumnRole.MARK.toString());
    } else if (!asRelation.isEmpty()
        && !reading.mapping().makesOverview()
        && mayBeRelations(values.some(), column)) {
      ask(
          questions,
          column,
          Question.Weight.UNDOCUMENTED,
          "has %s, which may be relations. Unless it is read so, every row is a derivation."
              .formatted(English.some(values.some().stream().map(UserText::quote).toList(), 5)),
          asRelation);
    }
  }

  private void ask(
      Questions questions, int column, Question.Weight weight, String message, String proposed) {
    questions.ask(
        "column:" + column,
        weight,
        Noticed.at(grid.heading(column)),
        "the column " + grid.quoted(column) + " " + message,
        List.of(questions.role(column, proposed)));
  }

  /** The likeliest role, where its header gives a direction. */
  private String asLinks(int column) {
    boolean comesFrom = Headers.mayMeanComesFrom(grid, column) && !Headers.mayRelate(grid, column);
    return switch (layout) {
      case ITEMS ->
          Headers.relationOf(grid, column)
              .orElse(
                  comesFrom
                      ? Relation.DERIVED_FROM
                      : Headers.mayGroupReports(grid, column) ? Relation.REPORTS.verb() : "");
      case LINKS ->
          isAnotherTo(column)
              ? ColumnRole.ALSO.toString()
              : comesFrom ? ColumnRole.BEHIND.toString() : "";
      default -> "";
    };
  }

  /** As {@code to2} is beside {@code to}, or "Source 2" beside "Source 1". */
  private boolean isAnotherTo(int column) {
    UnaryOperator<String> unnumbered = word -> word.replaceFirst("[ .]?\\d+$", "");
    return layout == Layout.LINKS
        && !grid.word(column).isEmpty()
        && unnumbered
            .apply(grid.word(column))
            .equals(unnumbered.apply(grid.word(reading.column(ColumnRole.TO))));
  }

  /** Words that are all plain derivations would change no link. */
  private boolean mayBeRelations(Set<String> values, int column) {
    List<String> phrases =
        values.stream()
            .filter(value -> PHRASE.matcher(value).matches() && !Names.isAddress(value))
            .toList();
    return ((values.size() <= FEW_PHRASES && 2 * phrases.size() > values.size())
            || Headers.mayHoldRelations(grid, column))
        && values.stream()
            .anyMatch(
                value ->
                    Relation.of(value).isEmpty()
                        && !value.matches("(?i)(un)?directed")
                        && (Mark.of(value).isEmpty() || Headers.mayHoldRelations(grid, column)));
  }

  private boolean mayScreen(Set<String> values, int column) {
    return values.size() > 1
        && values.stream().anyMatch(value -> Mark.likely(value).isEmpty())
        && (LinkMarks.isHeader(grid.word(column))
            || values.stream().anyMatch(value -> SCREENING.matcher(value).find()));
  }
}
