package dev.stemma.format.lwc;

import static java.util.stream.Collectors.joining;

import dev.stemma.model.Kind;
import dev.stemma.util.Enums;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;

/** The four stores. They have no application id and their names vary, so their tables tell. */
enum StoreType {
  WIKI("wiki store", 20, "meta", "sources", "pages", "page_sources", "links"),
  PRACTICE("Practice store", 2, "subjects", "practice_items", "grades"),
  BOOK("Book store", 2, "subjects", "books", "book_blocks"),
  TUTOR("Tutor store", 2, "subjects", "tutor_sessions", "tutor_turns");

  final String noun;
  final int newestVersion;

  @SuppressWarnings("ImmutableEnumChecker") // List.of is unmodifiable.
  private final List<String> tables;

  StoreType(String noun, int newestVersion, String... tables) {
    this.noun = noun;
    this.newestVersion = newestVersion;
    this.tables = List.of(tables);
  }

  static Optional<StoreType> of(SqliteCopy store) {
    return Stream.of(values())
        .filter(type -> type.tables.stream().allMatch(store::has))
        .findFirst();
  }

  /** What a database lacks that has most of a store's tables. */
  static Optional<String> nearMiss(SqliteCopy store) {
    return Stream.of(values())
        .filter(type -> 2 * type.tables.stream().filter(store::has).count() > type.tables.size())
        .findFirst()
        .map(
            type ->
                "This is nearly llm-wiki-cli's %s, but lacks the table %s."
                    .formatted(
                        type.noun,
                        type.tables.stream()
                            .filter(table -> !store.has(table))
                            .collect(joining(" and "))));
  }

  String format() {
    return "lwc_" + Enums.word(this);
  }

  List<Kind> kinds() {
    return switch (this) {
      case WIKI -> List.of(Kinds.SOURCE, Kinds.PAGE, Kinds.EVENT);
      case PRACTICE -> List.of(Kinds.ITEM, Kinds.GRADE, Kinds.RESPONSE);
      case BOOK -> List.of(Kinds.BLOCK);
      case TUTOR -> List.of(Kinds.TURN);
    };
  }
}
