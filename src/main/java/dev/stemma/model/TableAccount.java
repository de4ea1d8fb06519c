package dev.stemma.model;

import com.fasterxml.jackson.annotation.JsonProperty;
import dev.stemma.util.TextUtils;
import java.util.List;
import java.util.StringJoiner;

/**
 * How a table was read, and what became of each of its rows but the header.
 *
 * @param table its name within the file, if the file can have several
 * @param readAs ends the sentence "It was read as ..."
 * @param repeated the rows that said nothing new
 */
public record TableAccount(
    String file,
    String table,
    String readAs,
    long read,
    long repeated,
    long empty,
    List<Named> named) {
  /** The rows that were not read in full for one reason, with the numbers of the first. */
  public record Named(String reason, long count, List<Integer> rows) {
    @Override
    public String toString() {
      return "%s %s (%s %s)"
          .formatted(
              TextUtils.number(count),
              reason,
              count == 1 ? "row" : "rows",
              TextUtils.some(rows, count, rows.size()));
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
    var parts = new StringJoiner(", ", TextUtils.count(rows(), "row") + ": ", "");
    parts.add(TextUtils.number(read) + " read");
    if (repeated > 0) {
      parts.add(TextUtils.number(repeated) + " repeated");
    }
    if (empty > 0) {
      parts.add(TextUtils.number(empty) + " empty");
    }
    named.forEach(each -> parts.add(each.toString()));
    return parts.toString();
  }
}
