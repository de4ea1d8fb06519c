package dev.stemma.format.table.read;

import dev.stemma.format.table.mapping.Mapping;
import dev.stemma.format.table.source.Source;
import dev.stemma.model.SourceLocation;
import java.util.List;
import java.util.stream.IntStream;

/** The tables and lists of an import, each with its entry of a mapping. */
public final class MappedFiles {
  private final List<Source> sources;
  private final Mapping mapping;
  private final List<SourceLocation> entries;
  private final List<MappedTable> tables;

  /** {@code entries} are where a user's file has the first of the mapping's tables. */
  public MappedFiles(List<Source> sources, Mapping mapping, List<SourceLocation> entries) {
    this.sources = sources;
    this.mapping = mapping;
    this.entries = entries;
    tables =
        IntStream.range(0, sources.size())
            .mapToObj(
                index ->
                    new MappedTable(
                        index,
                        sources.get(index),
                        mapping.tables().get(index),
                        index < entries.size() ? entries.get(index) : null))
            .toList();
  }

  public Mapping mapping() {
    return mapping;
  }

  /** Whether a user gave the mapping. */
  public boolean isGiven() {
    return !entries.isEmpty();
  }

  public List<MappedTable> tables() {
    return tables;
  }

  public MappedFiles under(Mapping other) {
    return other.equals(mapping) ? this : new MappedFiles(sources, other, entries);
  }
}
