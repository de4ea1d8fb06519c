package dev.stemma.format.table.bibliography;

import static java.util.Objects.requireNonNull;
import static java.util.stream.Collectors.groupingBy;
import static java.util.stream.Collectors.toList;

import dev.stemma.topology.DisjointSets;
import dev.stemma.util.SearchText;
import java.util.Collection;
import java.util.HashMap;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.stream.Stream;

/** Which entries of all lists are one paper: those that a DOI or a PMID joins. */
public final class Papers {
  private final DisjointSets<String> same = new DisjointSets<>();
  private final Map<String, Paper> byId = new LinkedHashMap<>();

  /** The titles and years that entries without an identifier have under several first authors. */
  private final Set<String> ambiguous = new HashSet<>();

  public Papers(Stream<Reference> entries) {
    List<Reference> identified = entries.filter(Reference::isIdentified).toList();
    Map<String, String> authors = new HashMap<>();
    for (Reference entry : identified) {
      if (!entry.doi().isEmpty() && !entry.pmid().isEmpty()) {
        // A DOI sorts first, and so stands for both.
        same.join(entry.doi(), Paper.PMID + entry.pmid());
      } else if (entry.doi().isEmpty() && entry.pmid().isEmpty() && !entry.authors().isEmpty()) {
        String author = SearchText.folded(firstAuthor(entry));
        if (!authors.computeIfAbsent(Paper.titleAndYear(entry), key -> author).equals(author)) {
          ambiguous.add(Paper.titleAndYear(entry));
        }
      }
    }
    identified.stream()
        .collect(groupingBy(this::idOf, LinkedHashMap::new, toList()))
        .forEach((id, copies) -> byId.put(id, Paper.of(id, copies)));
  }

  public Collection<Paper> all() {
    return byId.values();
  }

  public Paper of(Reference entry) {
    return requireNonNull(byId.get(idOf(entry)));
  }

  private String idOf(Reference entry) {
    if (!entry.doi().isEmpty() || !entry.pmid().isEmpty()) {
      return same.leastWith(entry.doi().isEmpty() ? Paper.PMID + entry.pmid() : entry.doi());
    }
    String id = Paper.titleAndYear(entry);
    return ambiguous.contains(id) && !entry.authors().isEmpty()
        ? id + ", by " + firstAuthor(entry)
        : id;
  }

  private static String firstAuthor(Reference entry) {
    return Paper.shortName(entry.authors().get(0));
  }
}
