package dev.stemma.format.table.bibliography;

import static java.util.Objects.requireNonNull;
import static java.util.stream.Collectors.groupingBy;
import static java.util.stream.Collectors.toList;
import static java.util.stream.Collectors.toSet;

import dev.stemma.papers.Duplicates;
import dev.stemma.papers.Profile;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashMap;
import java.util.HashSet;
import java.util.IdentityHashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.stream.Stream;
import org.apache.commons.collections4.ListUtils;
import org.apache.commons.lang3.Strings;

/** The papers that the entries of all lists are of, each under an id of its own. */
public final class Papers {
  private final IdentityHashMap<Reference, Paper> byEntry = new IdentityHashMap<>();
  private final List<Paper> all;
  private final List<Paper> joinedUnasked;

  /**
   * {@code apart} are the ids of papers whose entries a user has parted. Only an identifier joins
   * those.
   */
  public Papers(Stream<Reference> entries, Set<String> apart) {
    Map<Profile, List<Reference>> alike =
        entries
            .filter(entry -> entry.isIdentified() && !entry.isVolume())
            .collect(groupingBy(entry -> Profile.of(entry.paper()), LinkedHashMap::new, toList()));
    List<Paper> weighed = sorted(alike, Set.of());
    joinedUnasked = weighed.stream().filter(paper -> !paper.joinedUnasked().isEmpty()).toList();
    Set<Profile> parted =
        weighed.stream()
            .filter(paper -> apart.contains(paper.id()))
            .flatMap(paper -> paper.copies().stream())
            .map(entry -> Profile.of(entry.paper()))
            .collect(toSet());
    all = parted.isEmpty() ? weighed : sorted(alike, parted);
    all.forEach(paper -> paper.copies().forEach(entry -> byEntry.put(entry, paper)));
  }

  private static List<Paper> sorted(Map<Profile, List<Reference>> alike, Set<Profile> parted) {
    List<Profile> accounts = new ArrayList<>();
    List<List<Reference>> entriesOf = new ArrayList<>();
    alike.forEach(
        (account, entries) -> {
          for (List<Reference> some :
              ListUtils.partition(
                  entries,
                  parted.contains(account) && account.ids().isEmpty() ? 1 : entries.size())) {
            accounts.add(account);
            entriesOf.add(some);
          }
        });
    var duplicates = new Duplicates(accounts, account -> parted.contains(accounts.get(account)));
    Map<Integer, List<Reference>> copies = new LinkedHashMap<>();
    for (int account = 0; account < accounts.size(); account++) {
      copies
          .computeIfAbsent(duplicates.paperOf(account), key -> new ArrayList<>(1))
          .addAll(entriesOf.get(account));
    }
    return named(copies.values().stream().map(Paper::of).toList());
  }

  private static List<Paper> named(List<Paper> papers) {
    record Nameless(Paper paper, List<String> ids) {}
    List<Paper> named = new ArrayList<>();
    Set<String> taken = new HashSet<>();
    List<Nameless> rest =
        papers.stream().map(paper -> new Nameless(paper, paper.possibleIds())).toList();
    for (int choice = 0; !rest.isEmpty() && choice < rest.get(0).ids().size(); choice++) {
      int which = choice;
      List<Nameless> later = new ArrayList<>();
      rest.stream()
          .collect(groupingBy(each -> each.ids().get(which), LinkedHashMap::new, toList()))
          .forEach(
              (id, sharing) -> {
                if (!id.isEmpty() && sharing.size() == 1 && taken.add(id)) {
                  named.add(new Paper(id, sharing.get(0).paper().copies()));
                } else {
                  later.addAll(sharing);
                }
              });
      rest = later;
    }
    Map<String, Integer> numbers = new HashMap<>();
    rest.stream()
        .sorted(Comparator.comparing(each -> each.paper().publication().toString()))
        .forEach(
            each -> {
              String last = Strings.CS.removeEnd(each.ids().get(each.ids().size() - 1), ", in ");
              named.add(
                  new Paper(
                      last + " #" + numbers.merge(last, 1, Integer::sum), each.paper().copies()));
            });
    return named;
  }

  public List<Paper> all() {
    return all;
  }

  /** As they were before a user parted any. */
  public List<Paper> joinedUnasked() {
    return joinedUnasked;
  }

  public Paper of(Reference entry) {
    return requireNonNull(byEntry.get(entry));
  }
}
