package dev.stemma.web.html;

import dev.stemma.model.Snapshot;
import io.quarkus.qute.TemplateExtension;
import java.util.List;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** The few questions that the workbench answers, each with the pages that bear on it. */
public final class Workbench {
  private Workbench() {}

  /** The first of its lists is the one that it opens on. */
  public record Question(String title, List<Tab> lists) {
    public boolean has(String section) {
      return lists.stream().anyMatch(list -> list.section().equals(section));
    }
  }

  public record Tab(String section, String title) {}

  @TemplateExtension
  static List<Question> workbench(Snapshot snapshot) {
    return List.of(
        question(
            "What is thinly supported?",
            new Tab("conclusions", "The weakest first"),
            new Tab("double-counts", "Double counts"),
            Links.knowsClaims(snapshot) ? new Tab("claims", "Disputed or unevaluated") : null),
        question(
            "Which sources matter most?",
            new Tab("exposure", "The ranking"),
            new Tab("sources", "All sources")),
        question(
            "What if one is wrong?",
            new Tab("what-if", "Suppose it"),
            new Tab("retractions", "Retractions")),
        question(
            "Are two records one?",
            new Tab("same-origins", "Same origin"),
            snapshot.hasPapers() ? new Tab("pairs", "Doubtful pairs") : null));
  }

  private static Question question(String title, @Nullable Tab... lists) {
    return new Question(title, Stream.of(lists).flatMap(Stream::ofNullable).toList());
  }
}
