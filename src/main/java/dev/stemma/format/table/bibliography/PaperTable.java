package dev.stemma.format.table.bibliography;

import static java.util.Objects.requireNonNullElse;
import static java.util.stream.Collectors.toSet;

import dev.stemma.format.CandidateFile;
import dev.stemma.format.input.InputFile;
import dev.stemma.format.table.source.Delimited;
import dev.stemma.format.table.source.Grid;
import dev.stemma.format.table.source.Row;
import dev.stemma.papers.Identifiers;
import java.nio.charset.Charset;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.Set;
import java.util.function.UnaryOperator;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.apache.commons.lang3.StringUtils;

/** Reads the tables in which databases and reference managers export papers, a row for each. */
final class PaperTable {
  private static final Set<String> WEB_OF_SCIENCE = Set.of("pt", "au", "ti", "so");
  private static final Set<String> SCOPUS =
      Set.of("authors", "title", "year", "source title", "eid");
  private static final Set<String> PUBMED = Set.of("pmid", "title", "authors", "citation");
  private static final Set<String> LENS = Set.of("lens id", "title");
  private static final Set<String> ZOTERO = Set.of("key", "item type", "publication year", "title");

  /** With one of these, someone has made it a sheet that describes the papers of other files. */
  private static final Set<String> ADDED = Set.of("outcome", "outcomes", "retracted");

  /** As in PubMed's "Sleep. 2014 Mar;12(3):45-51." */
  private static final Pattern PLACE = Pattern.compile(";(\\w+)(?:\\((\\w+)[^)]*\\))?:([\\w-]+)");

  private PaperTable() {}

  /** Empty unless its header is one of theirs. */
  static Optional<Character> separatorOf(CandidateFile candidate) {
    String header = candidate.start().lines().findFirst().orElse("").toLowerCase(Locale.ROOT);
    return Stream.of(',', ';', '\t')
        .filter(
            separator -> {
              Set<String> words =
                  Stream.of(StringUtils.split(header, separator))
                      .map(word -> StringUtils.strip(word, " \""))
                      .collect(toSet());
              return Stream.of(WEB_OF_SCIENCE, SCOPUS, PUBMED, LENS, ZOTERO)
                      .anyMatch(words::containsAll)
                  && Collections.disjoint(words, ADDED);
            })
        .findFirst();
  }

  static List<Reference> read(InputFile file, char separator, Charset encoding) {
    var quoted = new Grid(new Delimited(file, separator, Delimited.Quotes.DOUBLED, encoding), 1);
    boolean isTagged = quoted.headed("pt") >= 0 && quoted.headed("ti") >= 0;
    Grid grid =
        isTagged && separator == '\t'
            ? new Grid(new Delimited(file, separator, Delimited.Quotes.LITERAL, encoding), 1)
            : quoted;
    List<Reference> entries = new ArrayList<>();
    try {
      grid.table()
          .forEachRow(
              row -> {
                if (!grid.isHeader(row)) {
                  String damage =
                      row.cells().size() < grid.header().filled().count()
                          ? "has fewer cells than the header, so the file may be cut off."
                          : "";
                  entries.add(
                      isTagged
                          ? WebOfScience.entry(
                              row.number(), tag -> valuesOf(grid, row, tag), damage)
                          : entry(grid, row, damage));
                }
              });
    } catch (Delimited.Misquoted e) {
      entries.add(
          Draft.unreadable(
              e.row().number(),
              "has a quotation mark that is never closed, so the file may be cut off. Nothing after"
                  + " it was read."));
    }
    return entries;
  }

  private static List<String> valuesOf(Grid grid, Row row, String tag) {
    String cell = row.cell(grid.headed(tag.toLowerCase(Locale.ROOT)));
    return cell.isEmpty()
        ? List.of()
        : tag.matches("A[FU]|CR")
            ? List.of(StringUtils.splitByWholeSeparator(cell, "; "))
            : List.of(cell);
  }

  private static Reference entry(Grid grid, Row row, String damage) {
    UnaryOperator<String> cell = headers -> row.cell(grid.headed(StringUtils.split(headers, '|')));
    var draft = new Draft(row.number());
    draft.title = cell.apply("title");
    String authors =
        cell.apply("authors|author|author/s").replace("[No author name available]", "");
    // Zotero has a comma within each name, and the others have one between names if they have no
    // semicolon.
    draft.authors =
        List.of(
            StringUtils.split(
                authors, authors.contains(";") || grid.headed("item type") >= 0 ? ';' : ','));
    draft.date = Identifiers.year(cell.apply("year|publication year"));
    draft.journal = cell.apply("source title|journal/book|publication title");
    Matcher place = PLACE.matcher(cell.apply("citation"));
    boolean isCited = place.find();
    draft.volume = isCited ? place.group(1) : cell.apply("volume");
    draft.issue =
        isCited ? requireNonNullElse(place.group(2), "") : cell.apply("issue|issue number");
    draft.firstPage = isCited ? place.group(3) : cell.apply("page start|start page|pages");
    draft.lastPage = cell.apply("page end|end page");
    draft.ids.add(
        Identifiers.doi(
            cell.apply("doi") + " " + StringUtils.substringAfter(cell.apply("extra"), "DOI:")));
    draft.ids.add(
        References.first(
            Stream.of(
                Identifiers.pmid(cell.apply("pmid|pubmed id")),
                Identifiers.labelledPmid(cell.apply("extra")))));
    draft.prose.add(cell.apply("abstract|abstract note"));
    Stream.of("document type|publication type", "notes", "extra")
        .map(cell)
        .forEach(draft.types::add);
    if (cell.apply("is retracted").matches("(?i)true|yes|1")) {
      draft.types.add("Retracted");
    }
    draft.damage = damage;
    return draft.finished();
  }
}
