package dev.stemma.model;

import static java.util.Objects.requireNonNullElse;

import com.fasterxml.jackson.annotation.JsonInclude;
import com.fasterxml.jackson.annotation.JsonProperty;
import dev.stemma.util.English;
import dev.stemma.util.UserText;
import java.util.List;
import java.util.StringJoiner;
import org.jspecify.annotations.Nullable;

/**
 * How a table was read, and what became of each of its rows but the header.
 *
 * @param table its name within the file, if the file can have several
 * @param readAs ends the sentence "It was read as ..."
 * @param repeated the rows that said nothing new
 * @param entries whether its rows are entries of several lines each, and so are named by their
 *     first line
 * @param network whether its papers' references were read
 * @param joined for a list of items, how many of them are those that the links name
 * @param example its first link, read aloud
 */
public record TableAccount(
    String file,
    String table,
    String readAs,
    long read,
    long repeated,
    long empty,
    List<Named> named,
    @JsonInclude(JsonInclude.Include.NON_DEFAULT) boolean entries,
    @JsonInclude(JsonInclude.Include.NON_DEFAULT) boolean network,
    List<Columns> columns,
    @JsonInclude(JsonInclude.Include.NON_NULL) @Nullable String joined,
    @JsonInclude(JsonInclude.Include.NON_NULL) @Nullable String example) {

  /** A snapshot of 0.1.0 says nothing of its columns. */
  public TableAccount {
    columns = requireNonNullElse(columns, List.of());
  }

  /** The columns that have one fate, with the headers of the first. */
  public record Columns(String fate, long count, List<String> headers) {
    public String inWords() {
      return English.some(headers.stream().map(UserText::quote).toList(), count, headers.size());
    }
  }

  /** The rows that were not read in full for one reason, with the numbers of the first. */
  public record Named(String reason, long count, List<Integer> rows) {
    private String inWords(String noun) {
      return "%s %s (%s %s)"
          .formatted(
              English.number(count),
              reason,
              count == 1 ? noun : noun + "s",
              English.some(rows, count, rows.size()));
    }
  }

  @JsonProperty(access = JsonProperty.Access.READ_ONLY)
  public long rows() {
    return read + repeated + empty + named.stream().mapToLong(Named::count).sum();
  }

  public String title() {
    return table.isEmpty() ? file : file + ", " + table;
  }

  /** "12 rows: 10 read, 2 repeated". */
  public String tally() {
    String all =
        entries
            ? English.number(rows()) + (rows() == 1 ? " entry" : " entries")
            : English.count(rows(), "row");
    var parts = new StringJoiner(", ", all + ": ", "");
    parts.add(English.number(read) + " read");
    if (repeated > 0) {
      parts.add(English.number(repeated) + " repeated");
    }
    if (empty > 0) {
      parts.add(English.number(empty) + " empty");
    }
    named.forEach(each -> parts.add(each.inWords(entries ? "line" : "row")));
    return parts.toString();
  }
}
