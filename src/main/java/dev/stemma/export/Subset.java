package dev.stemma.export;

import static java.util.Objects.requireNonNull;
import static java.util.stream.Collectors.toSet;

import dev.stemma.format.all.Formats;
import dev.stemma.model.Kind;
import dev.stemma.model.Ref;
import dev.stemma.model.Snapshot;
import dev.stemma.model.Subjects;
import dev.stemma.store.WholeGraph;
import dev.stemma.util.Problem;
import dev.stemma.util.UserText;
import java.util.ArrayDeque;
import java.util.Deque;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;

/**
 * Some records of one subject, and the documents that they are in. Only that subject's records are
 * ever read, so no link can lead into another's, or through them.
 */
record Subset(String subject, Set<Ref> records, Set<String> documents) {

  static Subset ofSubject(Exports.Sources sources, Snapshot snapshot, String subject) {
    Map<Ref, WholeGraph.Linked> all = sources.graph().about(snapshot, subject);
    if (all.isEmpty()) {
      Subjects.requireAmong(subject, sources.records().subjects(snapshot, null));
      throw Problem.notFound(
          "The records about " + UserText.quote(subject) + " are all in files of other subjects.");
    }
    return of(subject, all.keySet(), all);
  }

  /** The claim, its evaluations, and all that they rest on, the claims it derives from included. */
  static Subset ofClaim(Exports.Sources sources, Snapshot snapshot, String id) {
    Ref claim =
        Formats.vocabularyOf(snapshot).kinds().stream()
            .filter(kind -> kind.role() == Kind.Role.CLAIM)
            .findFirst()
            .orElseThrow(
                () -> Problem.badRequest("This snapshot's format has no claims. Export a subject."))
            .ref(id);
    String subject = sources.records().get(snapshot, claim).summary().subject();
    if (subject == null) {
      throw Problem.notFound(
          "The claim "
              + UserText.quote(id)
              + " is referred to, but is in no file of this snapshot.");
    }
    Map<Ref, WholeGraph.Linked> all = sources.graph().about(snapshot, subject);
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
      WholeGraph.Linked member = all.get(ref);
      if (member != null && taken.add(ref)) {
        open.addAll(member.restsOn());
      }
    }
    return of(subject, taken, all);
  }

  private static Subset of(String subject, Set<Ref> records, Map<Ref, WholeGraph.Linked> all) {
    return new Subset(
        subject,
        records,
        records.stream().map(ref -> requireNonNull(all.get(ref)).document()).collect(toSet()));
  }
}
