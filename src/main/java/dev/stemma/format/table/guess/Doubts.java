package dev.stemma.format.table.guess;

import static java.util.stream.Collectors.groupingBy;
import static java.util.stream.Collectors.toList;
import static java.util.stream.Collectors.toSet;

import dev.stemma.format.table.mapping.ColumnRole;
import dev.stemma.format.table.mapping.Control;
import dev.stemma.format.table.mapping.Layout;
import dev.stemma.format.table.mapping.Question;
import dev.stemma.format.table.mapping.TableMapping;
import dev.stemma.format.table.mapping.TextList;
import dev.stemma.format.table.read.MappedFiles;
import dev.stemma.format.table.read.MappedTable;
import dev.stemma.format.table.read.Reading;
import dev.stemma.format.table.source.Grid;
import dev.stemma.model.InputError;
import dev.stemma.model.Snapshot;
import dev.stemma.model.SourceLocation;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import org.apache.commons.lang3.StringUtils;

/** What no reading can know: that its mapping was a guess, and what it leaves unread. */
public final class Doubts {
  private final Proposal proposal;
  private final MappedFiles files;
  private final List<Question> questions = new ArrayList<>();
  private final List<Snapshot.Notice> remarks = new ArrayList<>();

  public Doubts(Proposal proposal, MappedFiles files) {
    this.proposal = proposal;
    this.files = files;
    Map<String, List<MappedTable>> byFile =
        files.tables().stream()
            .collect(groupingBy(table -> table.source().file(), LinkedHashMap::new, toList()));
    boolean nothingIsRead =
        files.tables().stream().noneMatch(table -> table.mapping().layout().isRead());
    byFile.forEach(
        (file, tables) -> {
          boolean lacksReading =
              tables.stream().allMatch(table -> table.mapping().is(Layout.UNLISTED))
                  && !files.isGiven()
                  && (nothingIsRead || proposal.isNamed(file));
          if (lacksReading) {
            refuse(
                tables.stream()
                    .max(
                        Comparator.comparing(
                            table -> proposal.guessAt(table).filter(Guess::isTabular).isPresent()))
                    .orElseThrow());
          } else {
            tables.forEach(this::consider);
          }
        });
  }

  public List<Question> questions() {
    return questions;
  }

  public List<Snapshot.Notice> remarks() {
    return remarks;
  }

  /** No proposal is better than a silly one. */
  private void refuse(MappedTable table) {
    String why =
        proposal
            .guessAt(table)
            .filter(guess -> !guess.isHidden())
            .map(Guess::doubt)
            .filter(doubt -> !doubt.isEmpty())
            .orElse("it has no table that is shown and can be read.");
    ask(
        table,
        "layout",
        Question.Weight.NO_READING,
        SourceLocation.startOf(table.source().file()),
        StringUtils.capitalize(why),
        new TableControls(table).layout());
  }

  private void consider(MappedTable table) {
    Optional<Guess> guess = proposal.guessAt(table);
    if (table.mapping().is(Layout.UNLISTED)) {
      skip(table, guess);
    } else if (!files.isGiven()
        && table.mapping().is(Layout.NETWORK)
        && files.tables().stream().anyMatch(other -> other.mapping().is(Layout.REFERENCES))) {
      ask(
          table,
          "layout",
          Question.Weight.UNDOCUMENTED,
          SourceLocation.startOf(table.source().file()),
          "This file says what its papers cite, and the other lists do not. It may be one more"
              + " review's list, or a network of citations. Say which, in the preview or under `as`"
              + " in a mapping.",
          new TableControls(table).layout());
    } else if (!files.isGiven()
        && guess.isPresent()
        && readsAsGuessed(table.mapping(), guess.get().mapping())) {
      doubt(table, guess.get());
    }
  }

  private static boolean readsAsGuessed(TableMapping mapping, TableMapping guessed) {
    return mapping.is(guessed.layout())
        && mapping.layout().requiredRoles().stream()
            .allMatch(role -> mapping.uses(role).toList().equals(guessed.uses(role).toList()));
  }

  private void doubt(MappedTable table, Guess guess) {
    Grid grid = guess.grid();
    int from = guess.mapping().column(ColumnRole.FROM, grid);
    if (!guess.isDocumented()) {
      InputError located = grid.heading(0).error(guess.doubt());
      ask(table, "layout", Question.Weight.UNDOCUMENTED, located.place(), located.message());
    } else if (LinkListGuess.bareWord(grid, from).equals("source")
        && !table.mapping().isConfirmed("direction")) {
      InputError located =
          grid.heading(from)
              .error(
                  "`source` was read as `from` and `target` as `to`: each source rests on its"
                      + " target. If your tool points the other way, turn the links round.");
      Control.Option keep =
          table.option(
              Question.KEEP,
              "That is the right way round",
              mapping -> mapping.listing(TextList.CONFIRMED, List.of("direction")));
      ask(
          table,
          "direction",
          Question.Weight.ASSUMED,
          located.place(),
          located.message(),
          new Control(
              table.key("question:source"),
              "What should be done?",
              List.of(keep, table.option("turn", "Turn them round", TableControls::turned)),
              Question.KEEP));
    }
  }

  /** A table that nobody chose to skip is never skipped quietly. */
  private void skip(MappedTable table, Optional<Guess> guess) {
    String what = Reading.subjectOf(table.source());
    boolean hidden = guess.filter(Guess::isHidden).isPresent();
    if (guess.filter(this::isSomethingElse).isPresent()) {
      remarks.add(
          Snapshot.Notice.remark(
              table.source().file(),
              null,
              what
                  + (hidden ? " is hidden" : " is no link list, item sheet or citation matrix")
                  + ", and was skipped."));
      return;
    }
    String why =
        hidden
            ? "it is hidden."
            : files.isGiven()
                ? "the mapping does not list it."
                : guess
                    .map(Guess::doubt)
                    .filter(doubt -> !doubt.isEmpty())
                    .orElse("it may describe items, or have nothing to do with them.");
    ask(
        table,
        "skipped",
        Question.Weight.UNREAD,
        SourceLocation.startOf(table.source().file()),
        what + " was skipped: " + why,
        new TableControls(table).layout());
  }

  /** Most JSON has lists that are no data, and many workbooks a hidden sheet of choices. */
  private boolean isSomethingElse(Guess guess) {
    if (!guess.isTabular()) {
      return true;
    }
    if (guess.confidence() != Guess.Confidence.NONE
        || !(guess.isHidden() || guess.grid().isJson())) {
      return false;
    }
    Set<String> names =
        files.tables().stream()
            .filter(table -> table.mapping().layout().hasRoles())
            .flatMap(
                table ->
                    table.mapping().layout().requiredRoles().stream()
                        .flatMap(
                            role ->
                                table
                                    .grid()
                                    .values(table.mapping().column(role, table.grid()))
                                    .stream()))
            .collect(toSet());
    return guess
        .grid()
        .ownColumns()
        .noneMatch(column -> guess.grid().values(column).stream().anyMatch(names::contains));
  }

  private void ask(
      MappedTable table,
      String key,
      Question.Weight weight,
      SourceLocation place,
      String message,
      Control... controls) {
    questions.add(new Question(table.key(key), weight, place, message, List.of(controls)));
  }
}
