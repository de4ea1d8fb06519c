package dev.stemma.format.spreadsheet;

import dev.stemma.format.spreadsheet.reference.Reference;
import dev.stemma.format.spreadsheet.table.ReferenceList;
import dev.stemma.topology.DisjointSets;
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
final class Trials {
  private final DisjointSets<String> sameName = new DisjointSets<>();
  private final Map<String, Set<String>> registeredAs = new HashMap<>();

  Trials(List<ReferenceList> lists, Papers papers) {
    // A list that has one paper under two names means that it reports two trials.
    Set<String> ofSeveral = new HashSet<>();
    for (ReferenceList list : lists) {
      Map<String, String> names = new HashMap<>();
      for (Reference entry : list.references()) {
        if (entry.isIdentified() && !entry.study().isEmpty()) {
          String paper = papers.of(entry).id();
          if (!names.computeIfAbsent(paper, key -> entry.study()).equals(entry.study())) {
            ofSeveral.add(paper);
          }
        }
      }
    }
    List<Paper> ofOne =
        papers.all().stream()
            .filter(paper -> !ofSeveral.contains(paper.id()) && !namesOf(paper).isEmpty())
            .toList();
    ofOne.stream()
        .map(Trials::namesOf)
        .forEach(names -> names.forEach(name -> sameName.join(names.get(0), name)));
    ofOne.forEach(
        paper ->
            registeredAs
                .computeIfAbsent(sameName.leastWith(namesOf(paper).get(0)), name -> new TreeSet<>())
                .addAll(paper.all(Reference::registered)));
  }

  List<String> of(Paper paper) {
    List<String> registered = paper.all(Reference::registered);
    return !registered.isEmpty()
        ? registered
        : namesOf(paper).stream().map(this::idOf).distinct().toList();
  }

  private String idOf(String name) {
    String least = sameName.leastWith(name);
    Set<String> ids = registeredAs.getOrDefault(least, Set.of());
    return ids.size() == 1 ? ids.iterator().next() : least;
  }

  private static List<String> namesOf(Paper paper) {
    return paper.all(copy -> List.of(copy.study()));
  }
}
