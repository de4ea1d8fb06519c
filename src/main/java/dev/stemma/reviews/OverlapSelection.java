package dev.stemma.reviews;

import static java.util.stream.Collectors.groupingBy;
import static java.util.stream.Collectors.toSet;

import com.ibm.icu.text.Collator;
import com.ibm.icu.text.RuleBasedCollator;
import dev.stemma.model.Bearing;
import dev.stemma.model.ParsedRecord;
import dev.stemma.model.Ref;
import dev.stemma.model.Vocabulary;
import dev.stemma.support.Members;
import dev.stemma.support.OriginGraph;
import dev.stemma.support.RecordAnalysis;
import dev.stemma.support.SupportGraph;
import dev.stemma.util.English;
import dev.stemma.util.Problem;
import dev.stemma.util.UserText;
import java.util.ArrayList;
import java.util.Collection;
import java.util.Comparator;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.SortedMap;
import java.util.function.Predicate;
import java.util.function.Supplier;
import org.apache.commons.collections4.SetUtils;
import org.apache.commons.lang3.StringUtils;
import org.jspecify.annotations.Nullable;
import org.roaringbitmap.RoaringBitmap;

/**
 * The members that an overlap compares, and what it counts of each.
 *
 * @param members in the order of their names
 * @param chosen null if all that the members include is counted
 */
record OverlapSelection(
    SupportGraph graph, List<Members.Member> members, @Nullable Predicate<Ref> chosen) {

  static OverlapSelection of(OriginGraph originGraph, RecordAnalysis record, OverlapScope scope) {
    SupportGraph graph = originGraph.graph();
    List<Members.Member> all = record.members().on(scope.bearing());
    // Review 2 comes before Review 10.
    var alphabet = (RuleBasedCollator) Collator.getInstance(Locale.ROOT);
    alphabet.setNumericCollation(true);
    List<Members.Member> members = new ArrayList<>(all);
    members.sort(Comparator.comparing(each -> each.ref().id(), alphabet));
    if (!scope.members().isEmpty()) {
      Set<Ref> named = named(scope.members(), Members.refs(all), "a member");
      members.removeIf(member -> !named.contains(member.ref()));
    }
    List<Set<Ref>> wanted = new ArrayList<>();
    if (!scope.items().isEmpty()) {
      wanted.add(named(scope.items(), record.behind(), "behind the members"));
    }
    Set<Ref> own = all.stream().map(member -> graph.ref(member.node())).collect(toSet());
    for (Set<Ref> tagged : byColumn(scope.tags(), record::byTag)) {
      if (own.containsAll(tagged)) {
        members.removeIf(member -> !tagged.contains(graph.ref(member.node())));
      } else {
        wanted.add(SetUtils.difference(tagged, own).toSet());
      }
    }
    Optional<Predicate<Ref>> chosen =
        wanted.stream().map(records -> leadsTo(originGraph, records)).reduce(Predicate::and);
    var selection = new OverlapSelection(graph, members, chosen.orElse(null));
    // A review that has nothing on an outcome is no review of that outcome.
    return chosen.isEmpty()
        ? selection
        : new OverlapSelection(
            graph,
            members.stream().filter(member -> !selection.includedBy(member).isEmpty()).toList(),
            chosen.get());
  }

  /** For each column that is asked about, the records that have any of the values asked for. */
  private static Collection<Set<Ref>> byColumn(
      List<String> typed, Supplier<SortedMap<String, Set<Ref>>> byTag) {
    Map<String, Set<Ref>> byColumn = new HashMap<>();
    for (String each : typed) {
      String tag =
          ParsedRecord.tag(
              StringUtils.substringBefore(each, ':'), StringUtils.substringAfter(each, ':'));
      Set<Ref> tagged = byTag.get().getOrDefault(each, byTag.get().get(tag));
      if (tagged == null) {
        throw unknown(each, "a value in the item sheet", byTag.get().keySet());
      }
      byColumn
          .computeIfAbsent(StringUtils.substringBefore(tag, ':'), column -> new HashSet<>())
          .addAll(tagged);
    }
    return byColumn.values();
  }

  private static Predicate<Ref> leadsTo(OriginGraph originGraph, Set<Ref> records) {
    RoaringBitmap reaching =
        originGraph.restingOn(records.stream().mapToInt(originGraph::unitOf).toArray());
    return record -> reaching.contains(originGraph.unitOf(record));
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

  /** A member that names nothing stands for itself, unless it is a review that found nothing. */
  List<Ref> includedBy(Members.Member member) {
    List<Ref> direct =
        graph.membersOf(member.node()).on(Bearing.SUPPORTS).stream()
            .map(each -> graph.ref(each.node()))
            .toList();
    return chosenOf(
        direct.isEmpty() && !isEmpty(member) ? List.of(graph.ref(member.node())) : direct);
  }

  boolean isEmpty(Members.Member member) {
    return Boolean.TRUE.equals(graph.node(member.node()).fields().get(Vocabulary.Field.EMPTY));
  }

  List<Ref> tooLateFor(Members.Member member) {
    return chosenOf(graph.node(member.node()).tooLate());
  }

  private List<Ref> chosenOf(List<Ref> records) {
    return chosen == null ? records : records.stream().filter(chosen).toList();
  }
}
