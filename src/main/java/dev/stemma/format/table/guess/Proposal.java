package dev.stemma.format.table.guess;

import static java.util.stream.Collectors.toSet;

import dev.stemma.format.CandidateFile;
import dev.stemma.format.InputDocument;
import dev.stemma.format.mapping.MappedFormat;
import dev.stemma.format.table.bibliography.ReferenceList;
import dev.stemma.format.table.mapping.Layout;
import dev.stemma.format.table.mapping.Mapping;
import dev.stemma.format.table.mapping.TableMapping;
import dev.stemma.format.table.read.Binding;
import dev.stemma.format.table.read.MappedFiles;
import dev.stemma.format.table.read.MappedTable;
import dev.stemma.format.table.source.Source;
import dev.stemma.format.table.source.Table;
import dev.stemma.model.InputRefusedException;
import java.util.ArrayList;
import java.util.Collections;
import java.util.Comparator;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import org.apache.commons.io.FilenameUtils;

/** The mapping that Stemma proposes for some files, with all that it is unsure of in doing so. */
public final class Proposal {
  private final List<InputDocument> documents;
  private final List<Source> sources = new ArrayList<>();

  /** By title. A list of references takes no guess. */
  private final Map<String, Guess> guesses = new LinkedHashMap<>();

  private final Binding binding;

  /**
   * {@code given} are the entries of a user's mapping, which may take a list of papers for a table.
   */
  public Proposal(List<InputDocument> documents, List<TableMapping> given) {
    this.documents = documents;
    Map<String, String> foreign = new HashMap<>();
    for (InputDocument document : documents) {
      var candidate = new CandidateFile(document.file(), Collections.emptySortedMap());
      List<TableMapping> entries =
          given.stream().filter(entry -> entry.address().names(document.file().name())).toList();
      sources.addAll(
          Sources.in(
              candidate,
              entries.stream().anyMatch(entry -> entry.layout().hasRoles())
                  && entries.stream().noneMatch(entry -> entry.layout().isOfPapers())));
      OtherFormats.nameOf(candidate).ifPresent(name -> foreign.put(document.file().name(), name));
    }
    boolean hasLists = sources.stream().anyMatch(ReferenceList.class::isInstance);
    for (Source source : sources) {
      if (source instanceof Table table) {
        Guess guess = hasLists ? Guess.of(table).besideReferences() : Guess.of(table);
        guesses.put(
            source.title(),
            foreign.containsKey(source.file())
                ? Guess.none(
                    guess.grid(),
                    "this is %s, which Stemma does not read. If one of its lists has links, say how to read that, in the preview or in a mapping."
                        .formatted(foreign.get(source.file())))
                : guess);
      }
    }
    binding = new Binding(documents.stream().map(InputDocument::file).toList(), sources);
  }

  /** What a file holds that is no JSON and no list of references. */
  public enum Content {
    NO_TABLE,
    /** It takes a mapping, or is something else. */
    SOME_TABLE,
    ITEMS,
    LINKS
  }

  public static Content contentOf(CandidateFile candidate) {
    boolean namedAsTable = FilenameUtils.isExtension(candidate.file().name(), "csv", "tsv");
    return Sources.in(candidate, true).stream()
        .map(source -> Guess.of((Table) source))
        .map(
            guess -> {
              if (guess.isDocumented()) {
                return guess.mapping().givesLinks() ? Content.LINKS : Content.ITEMS;
              }
              return guess.isTabular() || (namedAsTable && guess.grid().columns().count() > 1)
                  ? Content.SOME_TABLE
                  : Content.NO_TABLE;
            })
        .max(Comparator.naturalOrder())
        .orElse(Content.NO_TABLE);
  }

  /** As a user's mapping has them. */
  public MappedFiles under(Mapping given, String mappingFile) {
    return binding.bind(given, mappingFile);
  }

  /** As Stemma would read them: the documented layouts, or else its best guesses. */
  public MappedFiles files() {
    List<Guess> shown = guesses.values().stream().filter(guess -> !guess.isHidden()).toList();
    List<Guess> read = new ArrayList<>(shown.stream().filter(Guess::isDocumented).toList());
    // Much JSON has an `id`. It adds to another file only if the user has named it.
    Set<String> linking =
        read.stream()
            .filter(guess -> guess.mapping().givesLinks())
            .map(Proposal::fileOf)
            .collect(toSet());
    read.removeIf(
        guess ->
            guess.grid().isJson()
                && !linking.isEmpty()
                && !linking.contains(fileOf(guess))
                && !isNamed(fileOf(guess)));
    boolean lacksLinks = linking.isEmpty() && guesses.size() == sources.size();
    Set<String> filesRead = read.stream().map(Proposal::fileOf).collect(toSet());
    shown.stream()
        .filter(
            guess ->
                guess.confidence() == Guess.Confidence.LIKELY
                    && (lacksLinks
                        || (isNamed(fileOf(guess))
                            && (!filesRead.contains(fileOf(guess))
                                || !guess.mapping().meanings().words().isEmpty()))))
        .forEach(read::add);
    List<TableMapping> tables =
        sources.stream()
            .map(
                source -> {
                  Guess guess = guesses.get(source.title());
                  TableMapping mapping =
                      guess == null
                          ? TableMapping.of(
                              ((ReferenceList) source).hasCitations()
                                  ? Layout.NETWORK
                                  : Layout.REFERENCES)
                          : read.contains(guess)
                              ? guess.mapping()
                              : TableMapping.of(Layout.UNLISTED);
                  return mapping.at(binding.addressOf(source));
                })
            .toList();
    return new MappedFiles(
        sources, new Mapping(tables, List.of(), List.of(), List.of()), List.of());
  }

  private static String fileOf(Guess guess) {
    return guess.grid().table().file();
  }

  /** Whether a file is surely meant, as one is that the user chose by name. */
  boolean isNamed(String file) {
    return documents.stream()
        .anyMatch(document -> document.file().name().equals(file) && !document.tentative());
  }

  Optional<Guess> guessAt(MappedTable table) {
    return Optional.ofNullable(guesses.get(table.source().title()));
  }

  /**
   * Whether a mapping names only what is there, and leaves out no table that has a documented
   * layout.
   */
  public boolean isFittedBy(Mapping mapping) {
    try {
      return under(mapping, MappedFormat.MAPPING_FILE).tables().stream()
          .allMatch(
              table ->
                  table.mapping().is(Layout.UNLISTED)
                      ? !guessAt(table).map(Guess::isDocumented).orElse(true)
                      : table.missingColumns().isEmpty());
    } catch (InputRefusedException namesOtherTables) {
      return false;
    }
  }
}
