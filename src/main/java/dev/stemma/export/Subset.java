package dev.stemma.export;

import static java.util.Objects.requireNonNull;
import static java.util.stream.Collectors.toSet;

import dev.stemma.graph.Cypher;
import dev.stemma.graph.Graph;
import dev.stemma.graph.Row;
import dev.stemma.model.Ref;
import dev.stemma.model.Snapshot;
import dev.stemma.store.Records;
import dev.stemma.util.Problem;
import dev.stemma.util.TextUtils;
import java.util.ArrayDeque;
import java.util.Deque;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;

/**
 * Some records of one subject, and the documents that they are in. Only that subject's records are
 * ever read, so no link can lead into another's, or through them.
 */
record Subset(String subject, Set<Ref> records, Set<String> documents) {
  private record Member(String document, List<Ref> restsOn, List<Ref> evaluates) {}

  static Subset ofSubject(Graph graph, Snapshot snapshot, String subject) {
    Map<Ref, Member> all = recordsOf(graph, snapshot, subject);
    if (all.isEmpty()) {
      String advice =
          TextUtils.closest(subject, new Records(graph).subjects(snapshot, null))
              .map(other -> " Did you mean `" + other + "`?")
              .orElse("");
      throw Problem.notFound(
          "This snapshot has no record about " + TextUtils.quote(subject) + "." + advice);
    }
    return of(subject, all.keySet(), all);
  }

  /** The claim, its evaluations, and all that they rest on, the claims it derives from included. */
  static Subset ofClaim(Graph graph, Snapshot snapshot, String id) {
    var claim = new Ref("claim", id);
    String subject = new Records(graph).get(snapshot, claim).summary().subject();
    if (subject == null) {
      throw Problem.notFound(
          "The claim "
              + TextUtils.quote(id)
              + " is referred to, but is in no file of this snapshot.");
    }
    Map<Ref, Member> all = recordsOf(graph, snapshot, subject);
    Deque<Ref> open = new ArrayDeque<>(List.of(claim));
    all.forEach(
        (ref, member) -> {
          if (member.evaluates().contains(claim)) {
            open.add(ref);
          }
        });
    Set<Ref> taken = new HashSet<>();
    while (!open.isEmpty()) {
      Ref ref = open.pop();
      Member member = all.get(ref);
      if (member != null && taken.add(ref)) {
        open.addAll(member.restsOn());
      }
    }
    return of(subject, taken, all);
  }

  private static Subset of(String subject, Set<Ref> records, Map<Ref, Member> all) {
    return new Subset(
        subject,
        records,
        records.stream().map(ref -> requireNonNull(all.get(ref)).document()).collect(toSet()));
  }

  private static Map<Ref, Member> recordsOf(Graph graph, Snapshot snapshot, String subject) {
    Map<Ref, Member> records = new HashMap<>();
    graph.stream(
        Cypher.file("read/records-of-subject").in(snapshot.key()).with("subject", subject),
        row ->
            records.put(
                row.ref(),
                new Member(
                    row.string("document"),
                    row.rows("restsOn").stream().map(Row::ref).toList(),
                    row.rows("evaluates").stream().map(Row::ref).toList())));
    return records;
  }
}
