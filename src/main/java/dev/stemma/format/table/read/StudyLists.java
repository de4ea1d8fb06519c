package dev.stemma.format.table.read;

import static java.util.Objects.requireNonNull;
import static java.util.stream.Collectors.counting;
import static java.util.stream.Collectors.groupingBy;

import dev.stemma.format.mapping.MappedFormat;
import dev.stemma.format.table.bibliography.Paper;
import dev.stemma.format.table.bibliography.Papers;
import dev.stemma.format.table.bibliography.ReferenceList;
import dev.stemma.format.table.bibliography.Trials;
import dev.stemma.format.table.mapping.Control;
import dev.stemma.format.table.mapping.Layout;
import dev.stemma.format.table.mapping.Question;
import dev.stemma.format.table.source.Row;
import dev.stemma.model.NameSkeleton;
import dev.stemma.model.Relation;
import dev.stemma.model.SourceLocation;
import dev.stemma.papers.Identifiers;
import dev.stemma.util.English;
import dev.stemma.util.UserText;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.TreeMap;
import java.util.function.UnaryOperator;
import org.apache.commons.io.FilenameUtils;

/** The lists of references of one import, and the items that their papers become. */
final class StudyLists {
  private final Items items;
  private final Papers papers;
  private final Trials trials;
  private final Map<String, String> reviewOfFile = new HashMap<>();
  private final Set<String> reviews;
  private final Map<String, Item> itemOfPaper = new HashMap<>();
  private final Map<String, Item> citedByText = new HashMap<>();

  StudyLists(List<MappedTable> tables, Items items, Set<String> apart) {
    this.items = items;
    List<ReferenceList> lists =
        tables.stream().map(table -> (ReferenceList) table.source()).toList();
    papers = new Papers(lists.stream().flatMap(list -> list.references().stream()), apart);
    trials = new Trials(lists, papers);
    nameReviews(
        tables.stream()
            .filter(table -> table.mapping().is(Layout.REFERENCES))
            .map(table -> table.source().file())
            .toList());
    reviews = Set.copyOf(reviewOfFile.values());
    // All come first, since a paper may cite one that a later entry is of.
    for (ReferenceList list : lists) {
      items.expectPapers();
      list.references().stream()
          .filter(entry -> entry.isIdentified() && !entry.isVolume())
          .forEach(
              entry ->
                  itemOfPaper.computeIfAbsent(
                      papers.of(entry).id(),
                      id -> newItem(papers.of(entry), list.spotOf(entry).place())));
    }
  }

  /** By as little of its file's name as tells it from the others. */
  private void nameReviews(List<String> files) {
    for (UnaryOperator<String> name :
        List.<UnaryOperator<String>>of(
            FilenameUtils::getBaseName, FilenameUtils::removeExtension, UnaryOperator.identity())) {
      files.stream()
          .filter(file -> !reviewOfFile.containsKey(file))
          .collect(groupingBy(name))
          .forEach(
              (shared, having) -> {
                if (having.size() == 1 && !shared.isBlank()) {
                  reviewOfFile.put(having.get(0), Row.clean(shared));
                }
              });
    }
  }

  private Item newItem(Paper paper, SourceLocation place) {
    Item item = items.exactly(paper.id(), () -> place);
    item.publishedAs(paper);
    paper.identifiers().forEach(item::alsoKnownAs);
    paper.publication().ids().forEach(name -> items.alsoCall(item, name));
    // A review and the trial that it includes may both be "Smith 2019".
    trials
        .of(paper)
        .forEach(
            trial ->
                item.link(
                    Relation.REPORTS,
                    items.exactly(
                        reviews.contains(trial) ? trial + " (study)" : trial, () -> place),
                    Map.of()));
    return item;
  }

  boolean makeOverview() {
    return reviews.size() > 1;
  }

  Papers papers() {
    return papers;
  }

  Trials trials() {
    return trials;
  }

  Items items() {
    return items;
  }

  /** Empty for a network of citations, which is no review. */
  Optional<String> reviewOf(ReferenceList list) {
    return Optional.ofNullable(reviewOfFile.get(list.file()));
  }

  Item itemOf(Paper paper) {
    return requireNonNull(itemOfPaper.get(paper.id()));
  }

  /**
   * A work that is only cited is a bare paper. Texts that differ only in case and punctuation are
   * of one.
   */
  Item cited(String reference, SourceLocation place) {
    Item item =
        Identifiers.isOne(reference)
            ? items.exactlyOrAs(reference, place)
            : citedByText.computeIfAbsent(
                NameSkeleton.of(reference), key -> items.exactly(reference, () -> place));
    item.cite();
    return item;
  }

  /** What is worth telling of all lists together. */
  List<String> remarks() {
    List<String> remarks = new ArrayList<>();
    long naming = papers.all().stream().filter(paper -> !trials.of(paper).isEmpty()).count();
    if (!reviews.isEmpty() && !papers.all().isEmpty()) {
      remarks.add(
          "In all lists together, %s of %s %s a trial.%s"
              .formatted(
                  English.number(naming),
                  English.count(papers.all().size(), "paper"),
                  naming == 1 ? "names" : "name",
                  naming == papers.all().size()
                      ? ""
                      : " Any other counts as a study of its own, until it is decided to be one"
                          + " with another."));
    }
    List<String> shared =
        papers.all().stream()
            .flatMap(paper -> paper.identifiers().stream())
            .collect(groupingBy(id -> id, TreeMap::new, counting()))
            .entrySet()
            .stream()
            .filter(id -> id.getValue() > 1)
            .map(id -> UserText.quote(id.getKey()))
            .toList();
    if (!shared.isEmpty()) {
      remarks.add(
          "Entries with %s differ in their other identifiers, or in their authors and pages. They were kept apart, as the abstracts in one supplement must be."
              .formatted(English.some(shared, 5)));
    }
    return remarks;
  }

  /**
   * For each paper whose entries were joined without an identifier. Those that a user has parted
   * come first.
   */
  List<Control> joins(Set<String> apart) {
    return papers.joinedUnasked().stream()
        .sorted(
            Comparator.comparing((Paper paper) -> !apart.contains(paper.id()))
                .thenComparing(Paper::id))
        .map(
            paper ->
                new Control(
                    MappedFormat.partingOf(paper.id()).key(),
                    String.join("\n", paper.joinedUnasked()),
                    List.of(
                        new Control.Option(
                            Question.KEEP,
                            "One paper",
                            mapping -> mapping.parting(paper.id(), false)),
                        new Control.Option(
                            MappedFormat.partingOf(paper.id()).value(),
                            "Different papers",
                            mapping -> mapping.parting(paper.id(), true))),
                    apart.contains(paper.id())
                        ? MappedFormat.partingOf(paper.id()).value()
                        : Question.KEEP))
        .toList();
  }
}
