package dev.stemma.format.spreadsheet;

import static java.util.Objects.requireNonNull;

import dev.stemma.format.mapping.Setting;
import dev.stemma.format.spreadsheet.table.Row;
import dev.stemma.util.Typos;
import dev.stemma.util.UserText;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Stream;

/** Reads the words with which a table says how its items are linked. */
final class RelationWords {
  private static final String SKIPPED = "skipped";

  private final TableMapping mapping;
  private final Map<String, String> meanings = new HashMap<>();
  private final Map<String, Optional<Relation>> read = new HashMap<>();
  private final NoticedCells unknown = new NoticedCells();

  RelationWords(TableMapping mapping) {
    this.mapping = mapping;
    meanings.put("", mapping.flag("overview") ? Relation.INCLUDES.verb() : Relation.DERIVED_FROM);
    mapping
        .pairs("words")
        .forEach((word, meaning) -> meanings.put(Row.word(Row.clean(word)), meaning));
  }

  /** What a row means that has no word. */
  String usual() {
    return requireNonNull(meanings.get(""));
  }

  /** Empty if the row is left out, for good or until its word has been explained. */
  Optional<Relation> of(Row row, int column, String cell) {
    Optional<Relation> relation = read.computeIfAbsent(cell, key -> meaningOf(Row.word(key)));
    if (relation.isEmpty() && !meanings.containsKey(Row.word(cell))) {
      unknown.add(row, column, Row.word(cell));
    }
    return relation;
  }

  /**
   * The file's word stays as the verb, unless the link is turned round: it would then say the
   * opposite.
   */
  private Optional<Relation> meaningOf(String word) {
    return Relation.of(meanings.getOrDefault(word, word))
        .map(relation -> word.isEmpty() || relation.reversed() ? relation : relation.called(word));
  }

  /**
   * Whether a word is the file's own and is not the verb, so that it has to be kept as a remark.
   */
  boolean isLost(String cell, Relation relation) {
    return relation.reversed() && !cell.isEmpty() && meanings.containsKey(Row.word(cell));
  }

  void ask(Questions questions) {
    List<Setting> settings =
        unknown.values().stream()
            .map(
                word -> {
                  String proposed = Typos.closest(word, Relation.words()).orElse("");
                  return questions.setting(
                      "word:" + word,
                      UserText.quote(word) + " means",
                      Stream.of(Relation.CHOICES, List.of(proposed, SKIPPED))
                          .flatMap(List::stream)
                          .filter(meaning -> !meaning.isEmpty())
                          .distinct()
                          .map(
                              meaning ->
                                  new Setting.Choice(
                                      meaning,
                                      meaning.equals(SKIPPED)
                                          ? "nothing: leave these rows out"
                                          : meaning,
                                      () -> mapping.putIn("words", word, meaning)))
                          .toList(),
                      proposed);
                })
            .toList();
    questions.ask(
        "words",
        Question.Weight.NO_READING,
        unknown,
        "%s is no relation that Stemma knows. %sSay what it means, in the preview or a mapping, or use: %s."
            .formatted(
                unknown.allQuoted(),
                settings.size() == 1 && !settings.get(0).chosen().isEmpty()
                    ? "Did you mean `" + settings.get(0).chosen() + "`? "
                    : "",
                String.join(", ", Relation.words())),
        settings);
  }
}
