package dev.stemma.format.table.read;

import dev.stemma.format.table.bibliography.Paper;
import dev.stemma.format.table.bibliography.Reference;
import dev.stemma.format.table.bibliography.ReferenceList;
import dev.stemma.format.table.bibliography.Update;
import dev.stemma.format.table.mapping.Question;
import dev.stemma.format.table.source.Spot;
import dev.stemma.model.Relation;
import dev.stemma.model.SourceLocation;
import dev.stemma.papers.Evidence;
import dev.stemma.papers.Identifiers;
import dev.stemma.papers.Profile;
import dev.stemma.util.English;
import dev.stemma.util.UserText;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.stream.Stream;
import org.apache.commons.lang3.StringUtils;
import org.jspecify.annotations.Nullable;

/** Reads one list of references: a review that includes its papers, or papers that cite others. */
final class ListReading {
  private static final RowTally.Outcome UNREADABLE = new RowTally.Outcome("damaged and left out");
  private static final RowTally.Outcome DAMAGED =
      new RowTally.Outcome("damaged, and read as far as possible");
  private static final RowTally.Outcome VOLUME =
      new RowTally.Outcome("left out as the volume that others name in `crossref`");

  /** OpenAlex's stand-in for every work that it has deleted. */
  private static final String DELETED_WORK = Identifiers.OPENALEX + "W4285719527";

  private final MappedTable table;
  private final StudyLists lists;
  private final ReferenceList list;
  private final TextChecks text;
  private final @Nullable Item review;
  private final Set<Item> seen = new HashSet<>();
  private final Noticed unreadable = new Noticed();
  private final Noticed damaged = new Noticed();
  private final Noticed otherTitle = new Noticed();
  private final Noticed unclear = new Noticed();
  private final Noticed severalTrials = new Noticed();
  private final Noticed namesakes = new Noticed();
  private long dropped;

  ListReading(MappedTable table, StudyLists lists) {
    this.table = table;
    this.lists = lists;
    list = (ReferenceList) table.source();
    text = new TextChecks(list.encoding());
    SourceLocation start = SourceLocation.startOf(list.file());
    review =
        lists.reviewOf(list).map(name -> lists.items().exactly(name, () -> start)).orElse(null);
    if (review != null) {
      review.asReview();
      if (lists.makeOverview()) {
        lists.items().overview(start).link(Relation.SUPPORTED_BY, review, Map.of());
      }
    }
  }

  Reading.Result read() {
    var tally = new RowTally();
    int number = 0;
    for (Reference entry : list.references()) {
      list.candidate().file().onRead().accept(0);
      tally.add(++number, entry.line(), read(entry, list.spotOf(entry)));
    }
    var questions = new Questions(table, true);
    ask(questions);
    String readAs =
        review == null
            ? "papers and their references"
            : "the papers that " + UserText.quote(review.id()) + " includes";
    return new Reading.Result(
        questions.all(),
        tally.account(list, /* network= */ review == null, readAs, List.of(), null, null),
        List.of());
  }

  List<String> remarks() {
    List<String> remarks = new ArrayList<>();
    if (list.foundBySearch() > list.references().size()) {
      remarks.add(
          "It has %s of the %s that its search found. The rest count only if other files have them."
              .formatted(
                  English.number(list.references().size()),
                  English.count(list.foundBySearch(), "work")));
    }
    if (dropped > 0) {
      remarks.add(
          "Left out: %s of a paper to itself, or to OpenAlex's stand-in for deleted works."
              .formatted(English.count(dropped, "reference")));
    }
    return remarks;
  }

  private RowTally.Outcome read(Reference entry, Spot spot) {
    Stream.concat(Stream.of(entry.title(), entry.study()), entry.authors().stream())
        .forEach(field -> text.watch(field, () -> spot));
    if (entry.isVolume()) {
      return VOLUME;
    }
    if (!entry.isIdentified()) {
      unreadable.add(
          spot, StringUtils.defaultIfEmpty(entry.damage(), "has no title, DOI or PMID."));
      return UNREADABLE;
    }
    Paper paper = lists.papers().of(entry);
    Item item = lists.itemOf(paper);
    boolean isNew = seen.add(item);
    notice(entry, paper, spot);
    if (review != null) {
      review.link(Relation.INCLUDES, item, Map.of());
    } else {
      cite(item, entry, spot);
    }
    if (!entry.damage().isEmpty()) {
      damaged.add(spot, entry.damage());
      return DAMAGED;
    }
    return RowTally.Outcome.of(isNew);
  }

  private void cite(Item item, Reference entry, Spot spot) {
    item.inNetwork(!entry.cited().isEmpty());
    for (String reference : entry.cited()) {
      Item cited = reference.equals(DELETED_WORK) ? item : lists.cited(reference, spot.place());
      if (cited.equals(item)) {
        dropped++;
      } else {
        item.link(Relation.REFERS, cited, Map.of());
      }
    }
  }

  private void notice(Reference entry, Paper paper, Spot spot) {
    Reference fullest = paper.copies().get(0);
    List<String> trials = lists.trials().of(paper);
    if (trials.size() > 1 && entry.equals(fullest)) {
      severalTrials.add(spot, String.join(", ", trials));
    }
    if (lists.trials().mayBeTwo(entry.study())) {
      namesakes.add(spot, entry.study());
    }
    if (!entry.title().equals(fullest.title())
        && !entry.paper().ids().isEmpty()
        && new Evidence(Profile.of(entry.paper()), Profile.of(fullest.paper())).titlesDiffer()) {
      otherTitle.add(spot, paper.id());
    }
    if (entry.updates().stream().anyMatch(update -> update.nature() == Update.Nature.UNCLEAR)) {
      unclear.add(spot, entry.title());
    }
  }

  /** Once all lists are read, since a notice may be about a work that a later paper cites. */
  void applyUpdates() {
    for (Reference entry : list.references()) {
      for (Update update :
          entry.isIdentified() && !entry.isVolume() ? entry.updates() : List.<Update>of()) {
        String why =
            list.file()
                + switch (update.nature()) {
                  case RETRACTION -> " marks it as retracted.";
                  case REINSTATEMENT -> " marks it as reinstated.";
                  case CONCERN, UNCLEAR -> " tells of a concern about it.";
                };
        (update.of().isEmpty()
                ? List.of(lists.itemOf(lists.papers().of(entry)))
                : lists.items().findAll(update.of()))
            .forEach(item -> item.update(new Standing.Said(update.nature(), update.date(), why)));
      }
    }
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
        "withdrawn",
        Question.Weight.PLAUSIBLE,
        unclear,
        unclear.quoted()
            + " may be withdrawn, or retracted, or be the notice of a retraction. It was not"
            + " marked. If it is retracted, record that under Retractions.",
        "I have seen to it");
    questions.confirm(
        "several-trials",
        Question.Weight.PLAUSIBLE,
        severalTrials,
        "this paper names several trials, "
            + severalTrials.quoted()
            + ", and each counts as a study. If one trial has two names, decide that they are one.",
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
