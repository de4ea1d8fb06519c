package dev.stemma.format.table.read;

import static java.util.Objects.requireNonNull;
import static java.util.stream.Collectors.groupingBy;

import dev.stemma.format.table.bibliography.Paper;
import dev.stemma.format.table.bibliography.Papers;
import dev.stemma.format.table.bibliography.Reference;
import dev.stemma.format.table.bibliography.ReferenceList;
import dev.stemma.format.table.bibliography.Trials;
import dev.stemma.format.table.mapping.Question;
import dev.stemma.format.table.mapping.Relation;
import dev.stemma.format.table.source.Row;
import dev.stemma.format.table.source.Spot;
import dev.stemma.model.SourceLocation;
import dev.stemma.util.Cancellation;
import dev.stemma.util.English;
import dev.stemma.util.SearchText;
import dev.stemma.util.UserText;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Stream;
import org.apache.commons.collections4.ListUtils;
import org.apache.commons.collections4.SetUtils;
import org.apache.commons.io.FilenameUtils;
import org.apache.commons.lang3.StringUtils;

/** The lists of references of one import. Each is a review that includes its papers. */
final class StudyLists {
  private static final RowTally.Outcome UNREADABLE = new RowTally.Outcome("damaged and left out");
  private static final RowTally.Outcome DAMAGED =
      new RowTally.Outcome("damaged, and read as far as possible");
  private static final Relation REPORTS = Relation.of("reports").orElseThrow();

  private final Items items;
  private final Papers papers;
  private final Trials trials;
  private final Map<String, String> nameOfFile = new HashMap<>();
  private final Set<String> reviews;
  private final Map<String, Item> itemOfPaper = new HashMap<>();

  StudyLists(List<MappedTable> tables, Items items) {
    this.items = items;
    List<ReferenceList> lists =
        tables.stream().map(table -> (ReferenceList) table.source()).toList();
    papers = new Papers(lists.stream().flatMap(list -> list.references().stream()));
    trials = new Trials(lists, papers);
    // With its folder, where each review's folder has an included.ris.
    lists.stream()
        .map(ReferenceList::file)
        .collect(groupingBy(file -> FilenameUtils.getBaseName(file)))
        .forEach(
            (name, files) ->
                files.forEach(
                    file ->
                        nameOfFile.put(
                            file,
                            Row.clean(
                                files.size() == 1 && !name.isBlank()
                                    ? name
                                    : StringUtils.defaultIfBlank(
                                        FilenameUtils.removeExtension(file), file)))));
    reviews = Set.copyOf(nameOfFile.values());
  }

  boolean makeOverview() {
    return reviews.size() > 1;
  }

  /** How little is known of the trials. Empty if there is no list. */
  Optional<String> remark() {
    long naming = papers.all().stream().filter(paper -> !trials.of(paper).isEmpty()).count();
    return papers.all().isEmpty()
        ? Optional.empty()
        : Optional.of(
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

  Reading.Result read(MappedTable list) {
    items.expectPapers();
    return new OneList(list).read();
  }

  private Item itemOf(Paper paper, SourceLocation place) {
    Item item = items.exactly(paper.id(), () -> place);
    item.publishedAs(paper);
    paper.otherIds().stream().filter(id -> id.startsWith(Paper.PMID)).forEach(item::spelt);
    ListUtils.union(paper.otherIds(), paper.all(copy -> List.of(copy.pmid())))
        .forEach(name -> items.alsoCall(item, name));
    // A review and the trial that it includes may both be "Smith 2019".
    trials
        .of(paper)
        .forEach(
            trial ->
                item.link(
                    REPORTS,
                    items.exactly(
                        reviews.contains(trial) ? trial + " (study)" : trial, () -> place),
                    Map.of()));
    return item;
  }

  private final class OneList {
    private final MappedTable table;
    private final ReferenceList list;
    private final TextChecks text;
    private final Item review;
    private final Noticed unreadable = new Noticed();
    private final Noticed damaged = new Noticed();
    private final Noticed otherTitle = new Noticed();
    private final Noticed severalTrials = new Noticed();
    private final Noticed namesakes = new Noticed();

    OneList(MappedTable table) {
      this.table = table;
      list = (ReferenceList) table.source();
      text = new TextChecks(list.encoding());
      SourceLocation start = SourceLocation.startOf(list.file());
      review = items.exactly(requireNonNull(nameOfFile.get(list.file())), () -> start);
      review.asReview();
      if (makeOverview()) {
        items.overview(start).link(Relation.SUPPORTED_BY, review, Map.of());
      }
    }

    Reading.Result read() {
      var tally = new RowTally();
      int number = 0;
      for (Reference entry : list.references()) {
        tally.add(++number, entry.line(), read(entry, list.spotOf(entry)));
      }
      var questions = new Questions(table, true);
      ask(questions);
      return new Reading.Result(
          questions.all(),
          tally.account(
              list,
              "the papers that " + UserText.quote(review.id()) + " includes",
              List.of(), null, null), List.of());
    }

    private RowTally.Outcome read(Reference entry, Spot spot) {
      Cancellation.check();
      Stream.concat(Stream.of(entry.title(), entry.study()), entry.authors().stream())
          .forEach(field -> text.watch(field, () -> spot));
      if (!entry.isIdentified()) {
        unreadable.add(
            spot, StringUtils.defaultIfEmpty(entry.damage(), "has no title, DOI or PMID."));
        return UNREADABLE;
      }
      Paper paper = papers.of(entry);
      if (!itemOfPaper.containsKey(paper.id()) && trials.of(paper).size() > 1) {
        severalTrials.add(spot, String.join(", ", trials.of(paper)));
      }
      Item item = itemOfPaper.computeIfAbsent(paper.id(), id -> itemOf(paper, spot.place()));
      if (trials.mayBeTwo(entry.study())) {
        namesakes.add(spot, entry.study());
      }
      if (entry.isRetracted()) {
        item.retract(list.file() + " marks it as retracted.");
      }
      if (differ(entry.plainTitle(), paper.first(Reference::plainTitle))) {
        otherTitle.add(spot, paper.id());
      }
      boolean isNew = review.link(Relation.INCLUDES, item, Map.of());
      if (!entry.damage().isEmpty()) {
        damaged.add(spot, entry.damage());
        return DAMAGED;
      }
      return RowTally.Outcome.of(isNew);
    }

    /** In most of their words. */
    private static boolean differ(String title, String other) {
      if (title.equals(other) || title.isEmpty()) {
        return false;
      }
      Set<String> words = Set.copyOf(SearchText.foldedWords(title));
      Set<String> others = Set.copyOf(SearchText.foldedWords(other));
      return 2 * SetUtils.intersection(words, others).size()
          < Math.min(words.size(), others.size());
    }

    private void ask(Questions questions) {
      text.ask(questions, table.mapping());
      questions.confirm(
          "unreadable-entries",
          Question.Weight.UNREAD,
          unreadable,
          "this entry " + damageOf(unreadable) + " It was left out.",
          "Leave such entries out");
      questions.confirm(
          "damaged-entries",
          Question.Weight.PLAUSIBLE,
          damaged,
          "this entry " + damageOf(damaged),
          "Read what is there");
      questions.confirm(
          "other-title",
          Question.Weight.PLAUSIBLE,
          otherTitle,
          "another entry for "
              + otherTitle.quoted()
              + " has quite another title, and both were read as one paper. If they are two, as"
              + " abstracts in a supplement may be, take the identifier from one.",
          "They are one paper");
      questions.confirm(
          "several-trials",
          Question.Weight.PLAUSIBLE,
          severalTrials,
          "this paper names several trials, "
              + severalTrials.quoted()
              + ", and each counts as a study. If one trial has two names, decide that they"
              + " are one.",
          "Count each");
      questions.confirm(
          "same-study-name",
          Question.Weight.PLAUSIBLE,
          namesakes,
          "another list also has a study called "
              + namesakes.allQuoted()
              + ", with other papers. They were read as one study. If they are two, rename one.",
          "They are one study");
    }

    private static String damageOf(Noticed entries) {
      return entries.values().stream().findFirst().orElse("");
    }
  }
}
