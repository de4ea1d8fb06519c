package dev.stemma.browse;

import dev.stemma.model.Ref;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/**
 * What the database has of records and links, beyond what is kept in memory. It knows nothing of
 * edits.
 */
public interface RecordDetails {
  /** For a graph under other names, of which no more may be told. */
  RecordDetails NONE =
      new RecordDetails() {
        @Override
        public Optional<List<Subgraph.Edge>> linksAmong(List<Ref> records) {
          return Optional.empty();
        }

        @Override
        public Map<Ref, Detail> describe(List<Ref> records) {
          return Map.of();
        }

        @Override
        public Set<Ref> holdersOfFindings() {
          return Set.of();
        }
      };

  /** With their own words. Empty if those are not to be had. */
  Optional<List<Subgraph.Edge>> linksAmong(List<Ref> records);

  /** Those of them that it has. */
  Map<Ref, Detail> describe(List<Ref> records);

  Set<Ref> holdersOfFindings();

  /** The parts of a {@link DrawnRecord} that are not in memory. */
  record Detail(@Nullable String date, List<DrawnRecord.Found> findings) {}
}
