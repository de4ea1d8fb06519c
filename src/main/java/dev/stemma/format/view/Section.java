package dev.stemma.format.view;

import com.fasterxml.jackson.databind.JsonNode;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * A heading and what stands under it: a remark, a funnel, facts, a text, cards and a table, in that
 * order.
 */
public final class Section {
  private final String heading;
  private final List<Step> funnel = new ArrayList<>();
  private final List<Fact> facts = new ArrayList<>();
  private final List<Card> cards = new ArrayList<>();
  private String remark = "";
  private String text = "";
  private Table table = new Table();
  private boolean detail;

  /** A named value, or several. */
  public record Fact(String name, List<Cell> values) {}

  /** A step of a funnel. Its bar has no width, not even zero, if its count is not known. */
  public record Step(String name, Cell count, @Nullable Integer percent, String remark) {}

  public Section(String heading) {
    this.heading = heading;
  }

  /** In Stemma's own words. */
  public Section remark(String newRemark) {
    remark = newRemark;
    return this;
  }

  public Section step(Step step) {
    funnel.add(step);
    return this;
  }

  /** Left out if it has no value. */
  public Section fact(String name, List<Cell> values) {
    List<Cell> given = values.stream().filter(value -> !value.isEmpty()).toList();
    if (!given.isEmpty()) {
      facts.add(new Fact(name, given));
    }
    return this;
  }

  public Section fact(String name, Cell... values) {
    return fact(name, List.of(values));
  }

  public Section fact(String name, JsonNode value) {
    return fact(name, Cell.of(value));
  }

  /** In the record's words. */
  public Section text(String newText) {
    text = newText;
    return this;
  }

  public Section cards(List<Card> more) {
    cards.addAll(more);
    return this;
  }

  public Section table(Table newTable) {
    table = newTable;
    return this;
  }

  /** Puts it below the shared origins and the graph. */
  public Section asDetail() {
    detail = true;
    return this;
  }

  public boolean isDetail() {
    return detail;
  }

  public String heading() {
    return heading;
  }

  public String getRemark() {
    return remark;
  }

  public List<Step> getFunnel() {
    return funnel;
  }

  public List<Fact> getFacts() {
    return facts;
  }

  public String getText() {
    return text;
  }

  public List<Card> getCards() {
    return cards;
  }

  public Table getTable() {
    return table;
  }

  public boolean isEmpty() {
    return remark.isEmpty()
        && funnel.isEmpty()
        && facts.isEmpty()
        && text.isEmpty()
        && cards.isEmpty()
        && table.isEmpty();
  }
}
