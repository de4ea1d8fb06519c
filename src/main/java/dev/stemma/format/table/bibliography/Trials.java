package dev.stemma.format.table.bibliography;

import dev.stemma.papers.Identifiers;
import dev.stemma.topology.DisjointSets;
import java.util.Collection;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.TreeSet;

/**
 * Which trials each paper is a report of. One trial may go by a registry id in one list and by a
 * study name in others, and must not be counted once for each.
 */
public final class Trials {
  private final DisjointSets<String> sameName = new DisjointSets<>();

  /**
   * Names that papers would join, though some list has them for different studies. By the least of
   * each set.
   */
  private final Set<String> keptApart = new HashSet<>();

  private final Map<String, Set<String>> registeredAs = new HashMap<>();

  /** For each study name, the papers that each list has under it. */
  private final Map<String, Map<String, Set<String>>> uses = new HashMap<>();

  public Trials(List<ReferenceList> lists, Papers papers) {
    papers.all().stream()
        .map(Trials::namesOf)
        .forEach(names -> names.forEach(name -> sameName.join(names.get(0), name)));
    for (ReferenceList list : lists) {
      Map<String, String> nameOfSet = new HashMap<>();
      for (Reference entry : list.references()) {
        if (entry.isIdentified() && !entry.isVolume() && !entry.study().isEmpty()) {
          String set = sameName.leastWith(entry.study());
          if (!nameOfSet.computeIfAbsent(set, key -> entry.study()).equals(entry.study())) {
            keptApart.add(set);
          }
          uses.computeIfAbsent(entry.study(), key -> new HashMap<>())
              .computeIfAbsent(list.file(), key -> new HashSet<>())
              .add(papers.of(entry).id());
        }
      }
    }
    papers
        .all()
        .forEach(
            paper ->
                namesOf(paper)
                    .forEach(
                        name ->
                            registeredAs
                                .computeIfAbsent(studyOf(name), key -> new TreeSet<>())
                                .addAll(paper.all(Reference::registered))));
  }

  public List<String> of(Paper paper) {
    List<String> registered = paper.all(Reference::registered);
    return !registered.isEmpty()
        ? registered
        : namesOf(paper).stream().map(this::idOf).distinct().toList();
  }

  /** Whether several lists have a name such as "Smith 2019", and no paper under it in common. */
  public boolean mayBeTwo(String name) {
    Collection<Set<String>> byList = uses.getOrDefault(name, Map.of()).values();
    return byList.size() > 1
        && !Identifiers.year(name).isEmpty()
        && byList.stream().flatMap(Set::stream).distinct().count()
            == byList.stream().mapToInt(Set::size).sum();
  }

  private String studyOf(String name) {
    String least = sameName.leastWith(name);
    return keptApart.contains(least) ? name : least;
  }

  private String idOf(String name) {
    Set<String> ids = registeredAs.getOrDefault(studyOf(name), Set.of());
    return ids.size() == 1 ? ids.iterator().next() : studyOf(name);
  }

  private static List<String> namesOf(Paper paper) {
    return paper.all(copy -> List.of(copy.study()));
  }
}
