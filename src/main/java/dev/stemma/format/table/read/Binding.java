package dev.stemma.format.table.read;

import static java.util.Objects.requireNonNull;
import static java.util.stream.Collectors.toMap;

import dev.stemma.format.input.InputFile;
import dev.stemma.format.json.JsonOutline;
import dev.stemma.format.table.mapping.Address;
import dev.stemma.format.table.mapping.Layout;
import dev.stemma.format.table.mapping.Mapping;
import dev.stemma.format.table.mapping.TableMapping;
import dev.stemma.format.table.source.Grid;
import dev.stemma.format.table.source.JsonTable;
import dev.stemma.format.table.source.Sheet;
import dev.stemma.format.table.source.Source;
import dev.stemma.format.table.source.Table;
import dev.stemma.model.InputError;
import dev.stemma.model.InputRefusedException;
import dev.stemma.model.SourceLocation;
import dev.stemma.util.English;
import dev.stemma.util.UserText;
import java.util.ArrayList;
import java.util.Collection;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.stream.Stream;
import org.apache.commons.collections4.ListUtils;
import org.apache.commons.io.FilenameUtils;
import org.jspecify.annotations.Nullable;

/** Finds the table that each entry of a user's mapping is about. */
public final class Binding {
  private final Map<String, InputFile> files;
  private final List<Source> found;

  /** {@code found} are the tables and lists that were found in the files. */
  public Binding(List<InputFile> files, List<Source> found) {
    this.files =
        files.stream()
            .collect(toMap(InputFile::name, file -> file, (one, other) -> one, LinkedHashMap::new));
    this.found = found;
  }

  public static List<Layout> layoutsFor(Source source) {
    if (!(source instanceof Table table)) {
      return List.of(Layout.REFERENCES, Layout.NETWORK, Layout.SKIPPED);
    }
    return Stream.of(Layout.LINKS, Layout.ITEMS, Layout.MATRIX, Layout.RETRACTIONS, Layout.SKIPPED)
        .filter(
            layout ->
                layout != Layout.RETRACTIONS
                    || RetractionWatch.isOne(Grid.candidates(table).get(0)))
        .toList();
  }

  /** The tables that the mapping does not list come last. */
  public MappedFiles bind(Mapping mapping, String mappingFile) {
    List<Source> sources = new ArrayList<>();
    List<SourceLocation> entries = new ArrayList<>();
    for (TableMapping entry : mapping.tables()) {
      var place = new SourceLocation(mappingFile, "/tables/" + entries.size(), 1, 1);
      Source source = find(entry.address(), place);
      if (!layoutsFor(source).contains(entry.layout())) {
        throw wrong(
            place,
            "as",
            entry.layout().toString(),
            "does not suit this file. It can be",
            layoutsFor(source).stream().map(Layout::toString).toList());
      }
      sources.add(source);
      entries.add(place);
    }
    List<Source> rest = ListUtils.removeAll(found, Set.copyOf(sources));
    List<TableMapping> unlisted =
        rest.stream()
            .map(source -> TableMapping.of(Layout.UNLISTED).at(addressOf(source)))
            .toList();
    return new MappedFiles(
        ListUtils.union(sources, rest),
        mapping.withTables(ListUtils.union(mapping.tables(), unlisted)),
        entries);
  }

  /** Without its folders if that is clear, so that it still fits when they are called otherwise. */
  public Address addressOf(Source source) {
    var bare = new Address(FilenameUtils.getName(source.file()), null, null);
    return new Address(
        files.keySet().stream().filter(bare::names).count() == 1 ? bare.file() : source.file(),
        source instanceof Sheet ? source.name() : null,
        source instanceof JsonTable json ? json.location().at() : null);
  }

  private Source find(Address address, SourceLocation place) {
    String exact = address.file();
    List<String> names =
        exact != null && files.containsKey(exact)
            ? List.of(exact)
            : files.keySet().stream().filter(address::names).toList();
    if (names.isEmpty()) {
      throw wrong(
          place, "file", address.file(), "names no file here. The files are", files.keySet());
    }
    List<Source> inFiles = found.stream().filter(source -> names.contains(source.file())).toList();
    String at = address.at();
    String part = at == null ? address.sheet() : at;
    List<? extends Source> meant =
        inFiles.stream()
            .filter(source -> part == null || source.name().equalsIgnoreCase(part))
            .toList();
    if (meant.isEmpty() && at != null) {
      meant =
          names.stream()
              .map(name -> requireNonNull(files.get(name)))
              .filter(file -> JsonOutline.of(file).isJson())
              .map(file -> new JsonTable(file, new JsonTable.Location(at, false)))
              .filter(table -> !table.sample().isEmpty())
              .toList();
    }
    if (meant.size() != 1) {
      throw wrong(
          place,
          at == null ? "sheet" : "at",
          part,
          meant.isEmpty()
              ? "names no table that has rows. The tables are"
              : "or its `file` or `at` must say which table is meant:",
          inFiles.stream().map(Source::title).toList());
    }
    return meant.get(0);
  }

  private static InputRefusedException wrong(
      SourceLocation place,
      String key,
      @Nullable String value,
      String fault,
      Collection<String> names) {
    return InputRefusedException.of(
        new InputError(
            place.child(key),
            "The mapping's `%s`%s %s %s."
                .formatted(
                    key,
                    value == null ? "" : ", " + UserText.quote(value) + ",",
                    fault,
                    names.isEmpty()
                        ? "none"
                        : English.some(names.stream().map(UserText::quote).toList(), 12))));
  }
}
