package dev.stemma.support;

import static java.util.stream.Collectors.groupingBy;
import static java.util.stream.Collectors.mapping;
import static java.util.stream.Collectors.toSet;

import dev.stemma.format.Format;
import dev.stemma.format.all.Formats;
import dev.stemma.model.Bearing;
import dev.stemma.model.Kind;
import dev.stemma.model.LinkType;
import dev.stemma.model.Ref;
import dev.stemma.testing.RandomGraphs;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Random;
import java.util.Set;

/** A table's links as a graph in memory, which needs no database. */
final class TableGraphs {
  private static final Format TABLE = Formats.of("spreadsheet");
  private static final Kind ITEM = TABLE.kind("item");

  /** Without a bearing, it is a derivation. */
  record Row(String from, Bearing bearing, String to) {}

  private TableGraphs() {}

  static Ref item(String name) {
    return ITEM.ref(name);
  }

  /** Mostly derivations, with loops, among names that begin with the prefix. */
  static List<Row> random(Random random, String prefix) {
    List<Set<Integer>> graph = RandomGraphs.of(random, 4 + random.nextInt(8));
    boolean assesses = random.nextBoolean();
    List<Row> rows = new ArrayList<>();
    for (int from = 0; from < graph.size(); from++) {
      for (int to : graph.get(from)) {
        int sort = assesses ? random.nextInt(8) : 7;
        rows.add(
            new Row(
                prefix + from,
                sort == 0 ? Bearing.CONTRADICTS : sort < 3 ? Bearing.SUPPORTS : null,
                prefix + to));
      }
    }
    return rows;
  }

  static SupportGraph of(List<Row> rows, Map<String, String> subjects) {
    var graph = new SupportGraph.Builder(TABLE.vocabulary());
    for (Row row : rows) {
      graph.link(
          graph.numberOf(ITEM, row.from()),
          row.bearing() == null ? LinkType.DERIVED_FROM : LinkType.ASSESSES,
          graph.numberOf(ITEM, row.to()),
          Objects.toString(row.bearing(), null),
          null);
    }
    subjects.forEach(
        (name, subject) ->
            graph.describe(graph.numberOf(ITEM, name), Map.of("title", name, "subject", subject)));
    return graph.build();
  }

  /** The links that a trail follows. */
  static BruteForce model(List<Row> rows) {
    return BruteForce.of(
        rows.stream()
            .filter(row -> row.bearing() != Bearing.CONTRADICTS)
            .collect(groupingBy(row -> item(row.from()), mapping(row -> item(row.to()), toSet()))),
        ref -> ref);
  }
}
