package dev.stemma.format.table.read;

import dev.stemma.format.table.mapping.Control;
import dev.stemma.format.table.mapping.Flag;
import dev.stemma.format.table.mapping.Question;
import dev.stemma.format.table.source.Row;
import dev.stemma.format.table.source.TableCell;
import dev.stemma.model.Relation;
import dev.stemma.util.UserText;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * Reads the words with which a table says how its items are linked. None is told by its spelling.
 */
final class RelationWords {
  private static final String SKIPPED = "skipped";
  private static final int NAME_SHOWN = 28;

  private final MappedTable table;
  private final Map<String, String> meanings = new HashMap<>();
  private final Map<String, Word> byCell = new HashMap<>();
  private final Map<String, Word> words = new HashMap<>();
  private final Noticed unknown = new Noticed();

  /**
   * A word, with the ends of the first row that has it.
   *
   * @param meaning null if its rows are left out, for good or until it has been explained
   * @param isLost whether it is the file's own and not the verb, and so has to be kept as a remark
   */
  record Word(String text, @Nullable Relation meaning, boolean isLost, Item from, Item to) {}

  RelationWords(MappedTable table) {
    this.table = table;
    meanings.put(
        "", table.mapping().has(Flag.OVERVIEW) ? Relation.INCLUDES.verb() : Relation.DERIVED_FROM);
    table
        .mapping()
        .meanings()
        .words()
        .forEach((word, meaning) -> meanings.put(UserText.word(Row.clean(word)), meaning));
  }

  Word of(String text, TableCell cell, Item from, Item to) {
    Word word =
        byCell.computeIfAbsent(
            text,
            key -> words.computeIfAbsent(UserText.word(text), plain -> read(plain, from, to)));
    if (!isExplained(word)) {
      unknown.add(cell, word.text());
    }
    return word;
  }

  boolean isExplained(Word word) {
    return word.meaning() != null || meanings.containsKey(word.text());
  }

  /** The file's word stays as the verb, unless it would then say something else than the link. */
  private Word read(String word, Item from, Item to) {
    Relation meaning = Relation.of(meanings.getOrDefault(word, word)).orElse(null);
    if (meaning == null || word.isEmpty()) {
      return new Word(word, meaning, false, from, to);
    }
    boolean stays = !meaning.reversed() && Relation.of(word).map(meaning::agreesWith).orElse(true);
    return new Word(
        word,
        stays ? meaning.called(word) : meaning,
        !stays && meanings.containsKey(word),
        from,
        to);
  }

  /** Each option is the word's first row as a sentence, which shows both meaning and direction. */
  Optional<Control> controlOf(String text) {
    return Optional.ofNullable(words.get(text))
        .map(
            word -> {
              String chosen = meanings.getOrDefault(text, word.meaning() == null ? "" : text);
              List<Control.Option> options =
                  Stream.concat(Relation.CHOICES.stream(), Stream.of(chosen, SKIPPED))
                      .filter(meaning -> !meaning.isEmpty())
                      .distinct()
                      .map(
                          meaning ->
                              table.option(
                                  meaning,
                                  Relation.of(meaning)
                                      .map(
                                          relation ->
                                              relation.readAloud(
                                                  shown(word.from()), shown(word.to())))
                                      .orElse("Nothing: leave these rows out"),
                                  mapping ->
                                      mapping.withMeanings(all -> all.withWord(text, meaning))))
                      .toList();
              return new Control(
                  table.key("word:" + text),
                  (text.isEmpty() ? "A row without a relation" : UserText.quote(text)) + " means",
                  options,
                  chosen);
            });
  }

  private static String shown(Item item) {
    return UserText.abbreviate(item.shown(), NAME_SHOWN);
  }

  void ask(Questions questions) {
    questions.ask(
        "words",
        Question.Weight.NO_READING,
        unknown,
        "%s is no relation that Stemma knows. Say what it means, in the preview or a mapping, or use: %s."
            .formatted(unknown.allQuoted(), String.join(", ", Relation.words())),
        unknown.values().stream().flatMap(word -> controlOf(word).stream()).toList());
  }
}
