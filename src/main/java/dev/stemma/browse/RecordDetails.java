package dev.stemma.browse;

import dev.stemma.model.Ref;
import java.util.List;
import java.util.Optional;
import java.util.Set;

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
        public List<DrawnRecord> describe(List<Ref> records) {
          return List.of();
        }

        @Override
        public Set<Ref> holdersOfFindings() {
          return Set.of();
        }
      };

  /** With their own words. Empty if those are not to be had. */
  Optional<List<Subgraph.Edge>> linksAmong(List<Ref> records);

  /** Those of them that it has. */
  List<DrawnRecord> describe(List<Ref> records);

  Set<Ref> holdersOfFindings();
}
