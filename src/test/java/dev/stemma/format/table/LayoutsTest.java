package dev.stemma.format.table;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.stream.Collectors.groupingBy;
import static java.util.stream.Collectors.joining;
import static java.util.stream.Collectors.mapping;
import static java.util.stream.Collectors.toCollection;
import static java.util.stream.Collectors.toList;
import static java.util.stream.Collectors.toSet;
import static org.assertj.core.api.Assertions.assertThat;

import dev.stemma.util.Json;
import java.util.ArrayList;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.Set;
import java.util.TreeMap;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.apache.commons.collections4.ListUtils;
import org.apache.commons.csv.CSVFormat;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;

/** Any small graph reads back the same from every layout and container. */
class LayoutsTest {
  private static final List<String> NAMES =
      List.of(
          "Ash 2001",
          "007",
          "Café, 3 May",
          "say \"no\"",
          "10.5555/a.1",
          "名前",
          "a/b~c",
          "=1+1",
          "from");

  private record Edge(String from, String to) {}

  /** {@code mapping} is its one table's entry. */
  @SuppressWarnings("ArrayRecordComponent") // Read once, and never compared.
  private record Saved(String mapping, byte[] content) {}

  static IntStream seeds() {
    return IntStream.range(0, 40);
  }

  @ParameterizedTest
  @MethodSource("seeds")
  void aGraphReadsBackTheSame(int seed) {
    var random = new Random(seed);
    Set<Edge> edges =
        Stream.generate(
                () ->
                    new Edge(
                        NAMES.get(random.nextInt(NAMES.size())),
                        NAMES.get(random.nextInt(NAMES.size()))))
            .limit(1 + random.nextInt(14))
            .collect(toCollection(LinkedHashSet::new));
    Map<String, List<String>> parents =
        edges.stream().collect(groupingBy(Edge::from, TreeMap::new, mapping(Edge::to, toList())));
    List<String> cited = edges.stream().map(Edge::to).distinct().toList();
    List<List<String>> matrix = new ArrayList<>(List.of(ListUtils.union(List.of("name"), cited)));
    parents.forEach(
        (name, its) ->
            matrix.add(
                ListUtils.union(
                    List.of(name),
                    cited.stream().map(each -> its.contains(each) ? "•" : "").toList())));
    List<List<String>> turned =
        IntStream.range(0, matrix.get(0).size())
            .mapToObj(column -> matrix.stream().map(row -> row.get(column)).toList())
            .toList();
    List<List<String>> joined =
        ListUtils.union(
            List.of(List.of("who", "uses")),
            parents.entrySet().stream()
                .map(each -> List.of(each.getKey(), String.join("; ", each.getValue())))
                .toList());

    Map<String, List<List<String>>> tables =
        Map.of(
            "'as': 'links', 'header': 0, 'from': 2, 'to': 1",
                edges.stream().map(edge -> List.of(edge.to(), edge.from())).toList(),
            "'as': 'links', 'from': 'who', 'to': 'uses', 'split': ';'", joined,
            "'as': 'items', 'id': 1, 'links': {'uses': 'cites'}, 'split': ';'", joined,
            "'as': 'matrix', 'id': 1, 'rows': 'citing', 'marks': {'•': 'included'}", matrix,
            "'as': 'matrix', 'id': 1, 'rows': 'cited', 'marks': {'•': 'included'}", turned);
    List<Saved> all = new ArrayList<>();
    for (var table : tables.entrySet()) {
      all.add(new Saved(table.getKey(), Written.delimited(table.getValue(), CSVFormat.EXCEL)));
      all.add(new Saved(table.getKey(), Written.delimited(table.getValue(), CSVFormat.TDF)));
      all.add(
          new Saved(
              table.getKey(),
              seed % 2 == 0 ? Written.xlsx(table.getValue()) : Written.ods(table.getValue())));
    }
    all.add(
        new Saved(
            "'at': '/graph/edges', 'as': 'links', 'from': '/from', 'to': '/to'",
            Json.write(Map.of("graph", Map.of("edges", edges))).getBytes(UTF_8)));
    all.add(
        new Saved(
            "'at': '', 'as': 'items', 'id': '#', 'links': {'': 'cites'}",
            Json.write(parents).getBytes(UTF_8)));
    all.add(
        new Saved(
            "'as': 'items', 'id': '/name', 'links': {'/uses/ref': 'cites'}",
            parents.entrySet().stream()
                .map(
                    each ->
                        Json.write(
                            Map.of(
                                "name",
                                each.getKey(),
                                "uses",
                                each.getValue().stream()
                                    .map(name -> Map.of("ref", name))
                                    .toList())))
                .collect(joining("\n"))
                .getBytes(UTF_8)));

    assertThat(all)
        .allSatisfy(
            written ->
                assertThat(read(written))
                    .as(written.mapping())
                    .isEqualTo(
                        edges.stream()
                            .map(edge -> edge.from() + " > " + edge.to())
                            .collect(toSet())));
  }

  private static Set<String> read(Saved written) {
    byte[] mapping =
        ("{'tables': [{" + written.mapping() + "}]}").replace('\'', '"').getBytes(UTF_8);
    return Written.links(
        Map.of(
            written.mapping().contains("/uses/ref") ? "data.jsonl" : "data.csv",
            written.content(),
            "stemma-mapping.json",
            mapping));
  }
}
