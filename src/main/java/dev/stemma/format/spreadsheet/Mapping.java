package dev.stemma.format.spreadsheet;

import static java.util.Objects.requireNonNull;
import static java.util.stream.Collectors.toSet;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.node.ArrayNode;
import com.fasterxml.jackson.databind.node.ObjectNode;
import dev.stemma.format.CandidateFile;
import dev.stemma.format.InputDocument;
import dev.stemma.format.json.JsonOutline;
import dev.stemma.format.mapping.MappedFormat;
import dev.stemma.format.spreadsheet.table.JsonTable;
import dev.stemma.format.spreadsheet.table.Row;
import dev.stemma.format.spreadsheet.table.Sheet;
import dev.stemma.format.spreadsheet.table.Table;
import dev.stemma.model.InputError;
import dev.stemma.model.InputRefusedException;
import dev.stemma.model.SourceLocation;
import dev.stemma.util.English;
import dev.stemma.util.Json;
import dev.stemma.util.UserText;
import java.util.ArrayList;
import java.util.Collection;
import java.util.Collections;
import java.util.Comparator;
import java.util.IdentityHashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.function.Predicate;
import java.util.stream.Stream;
import org.apache.commons.io.FilenameUtils;

/** How all tables of an import are read: as a user's file says, or else as Stemma proposes. */
final class Mapping {
  private final ObjectNode json;
  private final boolean given;
  private final List<MappedTable> tables = new ArrayList<>();
  private final List<Guess> guesses = new ArrayList<>();
  private final Map<String, InputDocument> documents = new LinkedHashMap<>();

  private Mapping(List<InputDocument> data, ObjectNode json, boolean given) {
    this.json = json;
    this.given = given;
    for (InputDocument document : data) {
      documents.put(document.file().name(), document);
      guesses.addAll(
          Tables.in(new CandidateFile(document.file(), Collections.emptySortedMap()), true));
    }
    if (guesses.stream().anyMatch(guess -> guess.mapping().is(Layout.REFERENCES))) {
      guesses.replaceAll(Guess::besideReferences);
    }
  }

  static Mapping given(List<InputDocument> data, ObjectNode json, String file) {
    var mapping = new Mapping(data, json, true);
    Set<Table> listed = Collections.newSetFromMap(new IdentityHashMap<>());
    for (JsonNode entry : json.path("tables")) {
      var table = new TableMapping((ObjectNode) entry);
      var place = new SourceLocation(file, "/tables/" + mapping.tables.size(), 1, 1);
      Guess guess = mapping.find(table, place);
      listed.add(guess.grid().table());
      if (table.layout().filter(layout -> !layout.suits(guess.grid().table())).isPresent()) {
        throw wrong(
            place,
            "as",
            table,
            "does not suit this file. It can be",
            Stream.of(Layout.values())
                .filter(layout -> layout.suits(guess.grid().table()))
                .map(Layout::toString)
                .toList());
      }
      mapping.tables.add(new MappedTable(mapping.tables.size(), guess, table, place));
    }
    mapping.guesses.stream()
        .filter(guess -> !listed.contains(guess.grid().table()))
        .forEach(guess -> mapping.add(guess, false));
    return mapping;
  }

  /**
   * Reads what it is sure of, or else its best guesses. A file that was given by name is never left
   * out.
   */
  static Mapping proposed(List<InputDocument> data) {
    var mapping =
        new Mapping(data, Json.MAPPER.createObjectNode().put("schema", MappingFile.SCHEMA), false);
    List<Guess> shown =
        mapping.guesses.stream()
            .filter(guess -> !(guess.grid().table() instanceof Sheet sheet && sheet.hidden()))
            .toList();
    Comparator<Guess> best =
        Comparator.comparing(Guess::givesLinks)
            .thenComparing(Guess::confidence)
            .thenComparing(Guess::isTabular);
    List<Guess> read = new ArrayList<>(shown.stream().filter(Guess::isSure).toList());
    // Much JSON has an `id`. It adds to another file only if the user has named it.
    Set<String> linking =
        read.stream()
            .filter(Guess::givesLinks)
            .map(guess -> guess.grid().table().file())
            .collect(toSet());
    read.removeIf(
        guess ->
            guess.grid().isJson()
                && !linking.isEmpty()
                && !linking.contains(guess.grid().table().file())
                && requireNonNull(mapping.documents.get(guess.grid().table().file())).tentative());
    if (read.stream().noneMatch(Guess::givesLinks)) {
      shown.stream()
          .filter(guess -> guess.confidence() == Guess.Confidence.LIKELY)
          .forEach(read::add);
    }
    if (read.stream().noneMatch(Guess::givesLinks)) {
      shown.stream()
          .filter(guess -> !read.contains(guess) && (read.isEmpty() || guess.isTabular()))
          .max(best)
          .ifPresent(read::add);
    }
    for (InputDocument document : data) {
      Predicate<Guess> inFile = guess -> guess.grid().table().file().equals(document.file().name());
      if (!document.tentative() && read.stream().noneMatch(inFile)) {
        shown.stream().filter(inFile).max(best).ifPresent(read::add);
      }
    }
    mapping.guesses.forEach(guess -> mapping.add(guess, read.contains(guess)));
    return mapping;
  }

  private void add(Guess guess, boolean read) {
    Table table = guess.grid().table();
    // Without its folders if that is clear, so that it still fits when they are called otherwise.
    String bare = FilenameUtils.getName(table.file());
    var entry =
        new TableMapping()
            .set(
                "file",
                documents.keySet().stream().filter(name -> MappingFile.names(bare, name)).count()
                        == 1
                    ? bare
                    : table.file())
            .set("sheet", table instanceof Sheet ? table.name() : null)
            .set("at", table instanceof JsonTable json ? json.location().at() : null);
    if (read) {
      entry.readLike(guess.mapping());
    }
    tables.add(new MappedTable(tables.size(), guess, entry, null));
  }

  private Guess find(TableMapping entry, SourceLocation place) {
    List<String> files =
        documents.containsKey(entry.text("file"))
            ? List.of(entry.text("file"))
            : documents.keySet().stream()
                .filter(name -> !entry.has("file") || MappingFile.names(entry.text("file"), name))
                .toList();
    if (files.isEmpty()) {
      throw wrong(place, "file", entry, "names no file here. The files are", documents.keySet());
    }
    List<Guess> inFiles =
        guesses.stream().filter(guess -> files.contains(guess.grid().table().file())).toList();
    String key = entry.has("at") ? "at" : "sheet";
    List<Guess> meant =
        inFiles.stream()
            .filter(
                guess ->
                    !entry.has(key)
                        || guess.grid().table().name().equalsIgnoreCase(entry.text(key)))
            .toList();
    if (meant.isEmpty() && entry.has("at")) {
      meant =
          files.stream()
              .map(name -> requireNonNull(documents.get(name)).file())
              .filter(file -> JsonOutline.of(file).isJson())
              .map(file -> new JsonTable(file, new JsonTable.Location(entry.text("at"), false)))
              .filter(table -> !table.sample().isEmpty())
              .map(Guess::of)
              .toList();
    }
    if (meant.size() != 1) {
      throw wrong(
          place,
          key,
          entry,
          meant.isEmpty()
              ? "names no table that has rows. The tables are"
              : "or its `file` or `at` must say which table is meant:",
          inFiles.stream().map(guess -> Tables.titleOf(guess.grid().table())).toList());
    }
    return meant.get(0);
  }

  private static InputRefusedException wrong(
      SourceLocation place,
      String key,
      TableMapping entry,
      String fault,
      Collection<String> names) {
    return InputRefusedException.of(
        new InputError(
            place.child(key),
            "The mapping's `%s`%s %s %s."
                .formatted(
                    key,
                    entry.has(key) ? ", " + UserText.quote(entry.text(key)) + "," : "",
                    fault,
                    names.isEmpty()
                        ? "none"
                        : English.some(names.stream().map(UserText::quote).toList(), 12))));
  }

  /** A mapping that was made for other files, changed to name these, if it fits them. */
  static Optional<JsonNode> refit(JsonNode mapping, List<InputDocument> data) {
    ObjectNode anyFile = mapping.deepCopy();
    anyFile.path("tables").forEach(entry -> ((ObjectNode) entry).remove("file"));
    return Stream.of(mapping, anyFile).filter(each -> fits(each.deepCopy(), data)).findFirst();
  }

  /**
   * It does not if it names what is not there, or would leave out a table that Stemma is sure of.
   */
  private static boolean fits(ObjectNode mapping, List<InputDocument> data) {
    try {
      return given(data, mapping, MappedFormat.MAPPING_FILE).tables().stream()
          .allMatch(
              table ->
                  table.entry().isPresent()
                      ? table.missingColumns(table.grid()).isEmpty()
                      : !table.guess().isSure());
    } catch (InputRefusedException namesOtherTables) {
      return false;
    }
  }

  boolean isGiven() {
    return given;
  }

  List<MappedTable> tables() {
    return tables;
  }

  /** The groups of names under {@code same} or {@code different}. */
  List<List<String>> groups(String key) {
    return json.path(key)
        .valueStream()
        .map(group -> group.valueStream().map(name -> Row.clean(name.asText())).toList())
        .toList();
  }

  void addGroup(String key, List<String> names) {
    names.forEach(json.withArrayProperty(key).addArray()::add);
  }

  JsonNode toJson() {
    ObjectNode whole = json.objectNode().put("schema", MappingFile.SCHEMA);
    ArrayNode entries = whole.putArray("tables");
    tables.stream()
        .filter(table -> table.mapping().layout().isPresent())
        .forEach(table -> entries.add(table.mapping().json()));
    json.forEachEntry(whole::putIfAbsent);
    return whole;
  }
}
