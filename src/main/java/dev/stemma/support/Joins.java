package dev.stemma.support;

import dev.stemma.model.Ref;
import java.util.List;
import java.util.Optional;
import java.util.function.Function;
import java.util.function.UnaryOperator;

/**
 * Which records of a snapshot count as one. Each list has some that do, in order.
 *
 * @param documents those that are copies of one document
 * @param origins those that are one origin: the copies, and the reports of one study or event
 */
record Joins(List<List<Ref>> documents, List<List<Ref>> origins) {
  List<List<Ref>> of(Joined joined) {
    return switch (joined) {
      case AS_RECORDED -> List.of();
      case COPIES -> documents;
      case AS_DECIDED -> origins;
    };
  }

  /** Among the records that have a new name, under that. */
  Joins renamed(Function<Ref, Optional<Ref>> names) {
    UnaryOperator<List<List<Ref>>> rename =
        groups ->
            groups.stream()
                .map(
                    group ->
                        group.stream()
                            .flatMap(record -> names.apply(record).stream())
                            .sorted()
                            .toList())
                .filter(group -> group.size() > 1)
                .toList();
    return new Joins(rename.apply(documents), rename.apply(origins));
  }
}
