package dev.stemma.format.mapping;

import com.fasterxml.jackson.annotation.JsonUnwrapped;
import com.fasterxml.jackson.databind.JsonNode;
import dev.stemma.model.SourceLocation;
import dev.stemma.model.TableAccount;
import java.util.List;
import org.apache.commons.collections4.ListUtils;
import org.jspecify.annotations.Nullable;

/**
 * How files would be read.
 *
 * @param mapping with the likeliest answer to each question that has one. Null if the format needs
 *     none
 * @param ready whether the files can be imported under that mapping
 * @param joins the first of the papers whose entries were joined without an identifier
 */
public record Preview(
    @Nullable JsonNode mapping,
    List<Question> questions,
    long records,
    long links,
    boolean ready,
    List<TableView> tables,
    List<Setting> joins) {
  public Preview alsoAsking(List<Question> more) {
    return new Preview(
        mapping, ListUtils.union(questions, more), records, links, ready, tables, joins);
  }

  /** Something that the files leave open. */
  public record Question(
      @JsonUnwrapped SourceLocation place, String message, List<Setting> settings) {
    /** The choices that can be made for all its settings at once, if it has many. */
    public List<Setting.Choice> sharedChoices() {
      return settings.size() > 2
          ? settings.stream().map(Setting::choices).reduce(ListUtils::retainAll).orElseThrow()
          : List.of();
    }
  }

  /**
   * The start of a table.
   *
   * @param account null if the table is skipped, or cannot be read yet
   * @param moreColumns how many are not shown
   * @param direction its first choice is how links point now, and its second turns them round
   */
  public record TableView(
      String title,
      @Nullable TableAccount account,
      List<Setting> settings,
      List<Column> columns,
      int moreColumns,
      List<List<String>> rows,
      List<Sentence> sentences,
      @Nullable Setting direction) {}

  /** {@code role} is null if the table is skipped. */
  public record Column(String title, @Nullable Setting role) {}

  /** A link, read aloud. {@code meaning} says what its word means, and which way it points. */
  public record Sentence(String from, String verb, String to, @Nullable Setting meaning) {}
}
