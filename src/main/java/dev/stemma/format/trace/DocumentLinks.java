package dev.stemma.format.trace;

import dev.stemma.format.input.InputErrors;
import dev.stemma.format.input.InputFile;
import dev.stemma.model.Relation;
import dev.stemma.model.SourceLocation;
import dev.stemma.util.UserText;
import java.io.IOException;
import java.io.Reader;
import java.io.StringReader;
import java.io.UncheckedIOException;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.apache.commons.csv.CSVFormat;
import org.apache.commons.csv.CSVParser;
import org.apache.commons.csv.CSVRecord;
import org.apache.commons.io.IOUtils;

/** A link list beside a trace, which says what its documents come from. */
final class DocumentLinks {
  private static final Pattern HEADER =
      Pattern.compile(
          "(?i)\\s*+\"?from\"?([,;\\t])\\s*+(\"?relation\"?\\1\\s*+)?\"?to\"?(\\1| *+\\R)");

  record Row(String from, Relation relation, String to, SourceLocation place) {}

  private DocumentLinks() {}

  static boolean beginsWithHeader(String text) {
    return HEADER.matcher(text).lookingAt();
  }

  static List<Row> read(InputFile file, InputErrors errors) {
    List<Row> rows = new ArrayList<>();
    try (Reader reader = file.roughText(file.encoding())) {
      String text = IOUtils.toString(reader);
      Matcher header = HEADER.matcher(text);
      if (!header.lookingAt()) {
        throw new IOException("No header");
      }
      CSVParser csv =
          CSVFormat.DEFAULT
              .builder()
              .setDelimiter(header.group(1))
              .setTrim(true)
              .setIgnoreSurroundingSpaces(true)
              .get()
              .parse(new StringReader(text));
      for (CSVRecord cells : csv) {
        if (cells.getRecordNumber() > 1 && !cells.stream().allMatch(String::isEmpty)) {
          rowOf(
                  cells.toList(),
                  header.group(2) != null,
                  new SourceLocation(file.name(), "", (int) csv.getCurrentLineNumber(), 1),
                  errors)
              .ifPresent(rows::add);
        }
      }
    } catch (IOException | UncheckedIOException e) {
      errors.add(
          SourceLocation.startOf(file.name()),
          "This link list is no sound CSV. Check its quotes, and save it as UTF-8.");
    }
    return rows;
  }

  private static Optional<Row> rowOf(
      List<String> cells, boolean hasRelation, SourceLocation place, InputErrors errors) {
    int to = hasRelation ? 2 : 1;
    if (cells.size() <= to || cells.get(0).isEmpty() || cells.get(to).isEmpty()) {
      errors.add(place, "This row lacks one of its two documents. Fill in `from` and `to`.");
      return Optional.empty();
    }
    Optional<Relation> relation =
        (hasRelation && !cells.get(1).isEmpty()
                ? Relation.of(cells.get(1))
                : Optional.of(Relation.USUAL))
            .filter(known -> known.bearing() == null);
    if (relation.isEmpty()) {
      errors.add(
          place,
          UserText.quote(cells.get(1))
              + " does not say what a document comes from. Write `derived from`, `copies` or"
              + " `cites`.");
    }
    return relation.map(
        known ->
            new Row(
                cells.get(known.reversed() ? to : 0),
                known,
                cells.get(known.reversed() ? 0 : to),
                place));
  }
}
