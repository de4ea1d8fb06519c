package dev.stemma.reviews;

import static java.util.stream.Collectors.groupingBy;
import static java.util.stream.Collectors.toSet;

import com.ibm.icu.text.Collator;
import com.ibm.icu.text.RuleBasedCollator;
import dev.stemma.model.Bearing;
import dev.stemma.model.Ref;
import dev.stemma.model.Tags;
import dev.stemma.model.Vocabulary;
import dev.stemma.papers.Identifiers;
import dev.stemma.support.Members;
import dev.stemma.support.OriginGraph;
import dev.stemma.support.RecordAnalysis;
import dev.stemma.support.SupportGraph;
import dev.stemma.util.English;
import dev.stemma.util.Problem;
import dev.stemma.util.UserText;
import java.util.ArrayList;
import java.util.Collections;
import java.util.Comparator;
import java.util.HashSet;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.function.Predicate;
import java.util.stream.Stream;
import org.apache.commons.collections4.SetUtils;
import org.apache.commons.lang3.StringUtils;
import org.roaringbitmap.RoaringBitmap;

/** The members that an overlap compares, and what it counts of each. */
final class OverlapSelection {
  private final OriginGraph originGraph;
  private final SupportGraph graph;
  private final RecordAnalysis record;
  private final List<Condition> conditions = new ArrayList<>();
  private final List<Members.Member> members;
  private final OutcomeBasis basis;

  /** All that is counted for any member. */
  private final Set<Ref> counted;

  /**
   * The values asked of one column. A member's own use of a paper decides, and the paper only if
   * that use says nothing.
   *
   * @param byPaper whether a paper, or what lies behind it, has one of the values
   */
  private record Condition(String column, Set<String> tags, Predicate<Ref> byPaper) {
    boolean isAnsweredBy(Set<String> ofUse) {
      return ofUse.stream().anyMatch(tag -> Tags.columnOf(tag).equals(column));
    }

    boolean admits(Set<String> ofUse, Ref paper) {
      return isAnsweredBy(ofUse) ? !Collections.disjoint(tags, ofUse) : byPaper.test(paper);
    }
  }

  OverlapSelection(OriginGraph originGraph, RecordAnalysis record, OverlapScope scope) {
    this.originGraph = originGraph;
    this.record = record;
    graph = originGraph.graph();
    List<Members.Member> all = record.members().on(scope.bearing());
    members = new ArrayList<>(all);
    if (!scope.members().isEmpty()) {
      Set<Ref> named = named(scope.members(), Members.refs(all), "among those compared");
      members.removeIf(member -> !named.contains(member.ref()));
    }
    if (!scope.items().isEmpty()) {
      conditions.add(
          new Condition(
              "",
              Set.of(),
              leadsTo(named(scope.items(), record.behind(), "among what they include"))));
    }
    Set<Ref> own = all.stream().map(member -> graph.ref(member.node())).collect(toSet());
    scope.tags().stream()
        .map(this::known)
        .collect(groupingBy(Tags::columnOf, toSet()))
        .forEach((column, tags) -> narrow(column, tags, own));
    basis =
        conditions.stream()
            .filter(condition -> Tags.isOutcome(condition.column()))
            .map(this::basisOf)
            .reduce(OutcomeBasis.KNOWN, OutcomeBasis::and);
    if (isNarrowed()) {
      // A review that has nothing on an outcome is no review of that outcome.
      members.removeIf(member -> includedBy(member).isEmpty());
    }
    members.sort(comparing(scope.order()));
    counted = members.stream().flatMap(member -> includedBy(member).stream()).collect(toSet());
  }

  private void narrow(String column, Set<String> tags, Set<Ref> own) {
    Set<Ref> tagged =
        tags.stream()
            .flatMap(tag -> record.byTag().getOrDefault(tag, Set.of()).stream())
            .collect(toSet());
    if (own.containsAll(tagged) && tagsOfUses(record).noneMatch(tags::contains)) {
      members.removeIf(member -> !tagged.contains(graph.ref(member.node())));
    } else {
      conditions.add(new Condition(column, tags, leadsTo(SetUtils.difference(tagged, own))));
    }
  }

  /** Each as often as a member's use of a paper has it. */
  static Stream<String> tagsOfUses(RecordAnalysis record) {
    return record.tagsOfUses().values().stream()
        .flatMap(uses -> uses.values().stream())
        .flatMap(Set::stream);
  }

  private String known(String typed) {
    Set<String> all =
        Stream.concat(record.byTag().keySet().stream(), tagsOfUses(record)).collect(toSet());
    return Stream.of(typed, Tags.parse(typed))
        .filter(all::contains)
        .findFirst()
        .orElseThrow(() -> unknown(typed, "a value of any column", all));
  }

  private Comparator<Members.Member> comparing(OverlapScope.Order order) {
    // Review 2 comes before Review 10.
    var alphabet = (RuleBasedCollator) Collator.getInstance(Locale.ROOT);
    alphabet.setNumericCollation(true);
    Comparator<Members.Member> byName =
        Comparator.comparing(each -> graph.node(each.node()).name(), alphabet);
    return switch (order) {
      case NAME -> byName;
      case YEAR -> Comparator.comparing(this::yearOf).thenComparing(byName);
      case SIZE ->
          Comparator.comparing((Members.Member each) -> -includedBy(each).size())
              .thenComparing(byName);
    };
  }

  /** A list of references says nothing of its review but its name, such as "Smith 2019". */
  private String yearOf(Members.Member member) {
    SupportGraph.Node review = graph.node(member.node());
    return StringUtils.firstNonEmpty(
        review.text(Vocabulary.Field.DATE), Identifiers.year(review.name()), "unknown");
  }

  private Predicate<Ref> leadsTo(Set<Ref> records) {
    RoaringBitmap reaching =
        originGraph.restingOn(records.stream().mapToInt(originGraph::unitOf).toArray());
    return paper -> reaching.contains(originGraph.unitOf(paper));
  }

  private static Set<Ref> named(List<String> ids, List<Ref> among, String what) {
    Map<String, List<Ref>> byId = among.stream().collect(groupingBy(Ref::id));
    Set<Ref> named = new HashSet<>();
    for (String id : ids) {
      named.addAll(
          Optional.ofNullable(byId.get(id)).orElseThrow(() -> unknown(id, what, byId.keySet())));
    }
    return named;
  }

  private static Problem unknown(String typed, String what, Set<String> choices) {
    List<String> some = choices.stream().sorted().limit(10).map(UserText::quote).toList();
    return Problem.badRequest(
        "%s is not %s here.%s"
            .formatted(
                UserText.quote(typed),
                what,
                some.isEmpty()
                    ? ""
                    : " Choose among " + English.some(some, choices.size(), some.size()) + "."));
  }

  SupportGraph graph() {
    return graph;
  }

  List<Members.Member> members() {
    return members;
  }

  /** Whether only some of what the members include is counted. */
  boolean isNarrowed() {
    return !conditions.isEmpty();
  }

  boolean counts(Ref paper) {
    return counted.contains(paper);
  }

  OutcomeBasis basis() {
    return basis;
  }

  private OutcomeBasis basisOf(Condition outcome) {
    Predicate<Ref> hasAny =
        leadsTo(
            record.byTag().entrySet().stream()
                .filter(tag -> Tags.columnOf(tag.getKey()).equals(outcome.column()))
                .flatMap(tag -> tag.getValue().stream())
                .collect(toSet()));
    List<Ref> unsaid =
        members.stream()
            .flatMap(
                member ->
                    allOf(member).stream()
                        .filter(paper -> !outcome.isAnsweredBy(tagsOf(member, paper))))
            .toList();
    return new OutcomeBasis(
        unsaid.stream().anyMatch(outcome.byPaper()),
        unsaid.stream().filter(hasAny.negate()).count());
  }

  List<Ref> includedBy(Members.Member member) {
    return allOf(member).stream()
        .filter(
            paper ->
                conditions.stream()
                    .allMatch(condition -> condition.admits(tagsOf(member, paper), paper)))
        .toList();
  }

  /** A member that names nothing stands for itself, unless it is a review that found nothing. */
  private List<Ref> allOf(Members.Member member) {
    List<Ref> direct =
        graph.membersOf(member.node()).on(Bearing.SUPPORTS).stream()
            .map(each -> graph.ref(each.node()))
            .toList();
    return direct.isEmpty() && !isEmpty(member) ? List.of(graph.ref(member.node())) : direct;
  }

  private Set<String> tagsOf(Members.Member member, Ref paper) {
    return record
        .tagsOfUses()
        .getOrDefault(graph.ref(member.node()), Map.of())
        .getOrDefault(paper, Set.of());
  }

  boolean isEmpty(Members.Member member) {
    return Boolean.TRUE.equals(graph.node(member.node()).fields().get(Vocabulary.Field.EMPTY));
  }

  List<Ref> tooLateFor(Members.Member member) {
    return graph.node(member.node()).tooLate().stream()
        .filter(
            paper ->
                counts(paper)
                    || conditions.stream().allMatch(condition -> condition.byPaper().test(paper)))
        .toList();
  }
}
