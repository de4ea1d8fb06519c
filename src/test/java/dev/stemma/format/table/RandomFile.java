package dev.stemma.format.table;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.stream.Collectors.joining;
import static java.util.stream.Collectors.toMap;

import dev.stemma.util.Json;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Collection;
import java.util.Collections;
import java.util.Deque;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Random;
import java.util.Set;
import java.util.TreeMap;
import java.util.TreeSet;
import java.util.function.IntFunction;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.apache.commons.collections4.ListUtils;
import org.apache.commons.csv.CSVFormat;
import org.apache.commons.lang3.StringUtils;

/** A random graph in a random layout, with what its author would answer about it. */
final class RandomFile {
  private static final List<String> NAMES =
      List.of(
          "Ash 2001",
          "Bay 2002",
          "Harbour log",
          "Valley Courier",
          "Café Nord",
          "10.5555/a.1",
          "https://example.org/a",
          "memo",
          "Wire story",
          "Lund 2019");
  private static final List<String> ODD_HEADERS =
      List.of(
          "Who", "Outlet", "Quelle", "item", "Ziel", "thing", "Left", "Target", "Story", "dépend",
          "A", "B", "Paper", "took");
  private static final List<String> HINTING_HEADERS =
      List.of("parents", "sources", "taken_from", "uses", "references");

  /** Each meaning, with the words in which files say it. */
  private static final Map<String, List<String>> WORDS =
      new TreeMap<>(
          Map.of(
              "derived from",
                  List.of("derived from", "cites", "took it from", "reported by", "Lifted"),
              "cited by", List.of("cited by", "feeds", "reprinted in"),
              "supported by", List.of("supported by", "backed by", "Confirmed by"),
              "supports", List.of("supports", "backs"),
              "contradicted by", List.of("contradicted by", "unsupported by", "denied by"),
              "contradicts", List.of("contradicts", "denies")));

  final Set<String> links = new TreeSet<>();
  final Map<String, byte[]> files = new TreeMap<>();

  /** Whether the manual describes it, so that it needs no question. */
  final boolean documented;

  /**
   * The true value of each control of the preview, by the end of its key, in the order to give
   * them.
   */
  final Map<String, String> truth = new LinkedHashMap<>();

  /** The true role of each column, by its header or its pointer. */
  final Map<String, String> roles = new LinkedHashMap<>();

  private final Random random;
  private final List<String> names;
  private final List<List<String>> edges;
  private final Deque<String> oddHeaders;
  private final Map<String, List<String>> columns = new LinkedHashMap<>();

  RandomFile(int seed) {
    random = new Random(seed * 7919L);
    documented = random.nextInt(4) == 0;
    int count = 4 + random.nextInt(NAMES.size() - 3);
    names =
        random.nextInt(3) == 0
            ? IntStream.rangeClosed(1, count).mapToObj(String::valueOf).toList()
            : shuffled(NAMES).subList(0, count);
    edges =
        Stream.generate(() -> shuffled(names).subList(0, 2)).limit(2L * count).distinct().toList();
    oddHeaders = new ArrayDeque<>(shuffled(ODD_HEADERS));
    switch (random.nextInt(documented ? 2 : 5)) {
      case 0, 2 -> linkList();
      case 1, 3 -> itemList();
      default -> matrix();
    }
  }

  private <T> List<T> shuffled(Collection<T> items) {
    List<T> copy = new ArrayList<>(items);
    Collections.shuffle(copy, random);
    return copy;
  }

  private <T> T any(Collection<T> items) {
    return shuffled(items).get(0);
  }

  private boolean isOdd() {
    return !documented && random.nextBoolean();
  }

  private void link(String from, String meaning, String to) {
    links.add(
        switch (meaning) {
          case "derived from" -> from + " > " + to;
          case "cited by" -> to + " > " + from;
          case "supported by" -> from + " supports " + to;
          case "contradicted by" -> from + " contradicts " + to;
          default -> to + " " + meaning + " " + from;
        });
  }

  private void column(String header, String role, Stream<String> cells) {
    columns.put(header, cells.toList());
    roles.put(header, role);
  }

  private void linkList() {
    truth.put("as", "links");
    List<String> ends =
        isOdd()
            ? List.of(oddHeaders.pop(), oddHeaders.pop())
            : any(
                List.of(
                    List.of("from", "to"), List.of("Citing", "Cited"), List.of("child", "parent")));
    column(ends.get(0), "from", edges.stream().map(edge -> edge.get(0)));
    column(ends.get(1), "to", edges.stream().map(edge -> edge.get(1)));
    boolean worded = random.nextInt(3) > 0;
    Map<String, String> words =
        WORDS.keySet().stream()
            .collect(
                toMap(meaning -> meaning, meaning -> isOdd() ? any(WORDS.get(meaning)) : meaning));
    List<String> meanings =
        edges.stream().map(edge -> worded ? any(WORDS.keySet()) : "derived from").toList();
    IntStream.range(0, edges.size())
        .forEach(row -> link(edges.get(row).get(0), meanings.get(row), edges.get(row).get(1)));
    if (worded) {
      column(
          isOdd() ? any(List.of("How", "type", "What it does", oddHeaders.pop())) : "relation",
          "relation",
          meanings.stream().map(words::get));
      words.forEach((meaning, word) -> truth.put("word:" + word.toLowerCase(Locale.ROOT), meaning));
    }
    if (isOdd() && random.nextBoolean()) {
      List<String> behind =
          edges.stream()
              .map(edge -> random.nextBoolean() ? "" : any(ListUtils.removeAll(names, edge)))
              .toList();
      column(oddHeaders.pop(), "behind", behind.stream());
      IntStream.range(0, edges.size())
          .filter(row -> !behind.get(row).isEmpty())
          .forEach(row -> link(edges.get(row).get(1), "derived from", behind.get(row)));
    }
    save(edges.size(), random.nextInt(4) == 0);
  }

  private void itemList() {
    boolean json = documented || random.nextBoolean();
    truth.put("as", "items");
    truth.put("split", json ? "none" : ";");
    column(isOdd() ? any(List.of("name", "key", oddHeaders.pop())) : "id", "id", names.stream());
    int fields = 1 + random.nextInt(2);
    for (int field = 0; field < fields; field++) {
      String meaning =
          documented ? List.of("derived from", "supported by").get(field) : any(WORDS.keySet());
      List<List<String>> some =
          ListUtils.partition(edges, (edges.size() + fields - 1) / fields).get(field);
      some.forEach(edge -> link(edge.get(0), meaning, edge.get(1)));
      String header =
          documented
              ? meaning.replace(' ', '_')
              : meaning.equals("derived from") && field == 0
                  ? any(HINTING_HEADERS)
                  : oddHeaders.pop();
      column(
          header,
          meaning,
          names.stream()
              .map(
                  name ->
                      some.stream()
                          .filter(edge -> edge.get(0).equals(name))
                          .map(edge -> edge.get(1))
                          .collect(joining("; "))));
    }
    save(names.size(), json);
  }

  private void matrix() {
    truth.put("as", "matrix");
    String mark = any(List.of("1", "x", "•", "Y"));
    String none = mark.equals("1") ? "0" : "";
    boolean citing = random.nextBoolean();
    truth.put("rows", citing ? "citing" : "cited");
    truth.put("mark:" + mark, "included");
    edges.forEach(edge -> link("Item " + edge.get(0), "derived from", "Item " + edge.get(1)));
    column(oddHeaders.pop(), "id", names.stream().map(name -> "Item " + name));
    names.forEach(
        other ->
            column(
                "Item " + other,
                "keep",
                names.stream()
                    .map(
                        name ->
                            edges.contains(citing ? List.of(name, other) : List.of(other, name))
                                ? mark
                                : none)));
    save(names.size(), false);
  }

  private void save(int rows, boolean json) {
    Map<String, IntFunction<String>> extras =
        new TreeMap<>(
            Map.of(
                "note", row -> row % 2 == 0 ? "" : "Checked by phone, twice",
                "year", row -> String.valueOf(1990 + row),
                "Country", row -> row % 2 == 0 ? "Kenya" : "Chile",
                "score", row -> String.valueOf(2 + row % 5),
                "Entered", row -> "2024-03-" + (10 + row)));
    extras.forEach(
        (header, cell) -> {
          if (random.nextInt(4) == 0 && (!documented || header.matches("note|year"))) {
            column(header, "ignore", IntStream.range(0, rows).mapToObj(cell));
          }
        });
    List<String> headers = shuffled(columns.keySet());
    if (json) {
      List<Map<String, Object>> entries =
          IntStream.range(0, rows)
              .<Map<String, Object>>mapToObj(
                  row ->
                      headers.stream()
                          .collect(
                              toMap(
                                  header -> header,
                                  header -> {
                                    String cell = columns.get(header).get(row);
                                    return WORDS.containsKey(roles.get(header))
                                        ? List.of(StringUtils.splitByWholeSeparator(cell, "; "))
                                        : (Object) cell;
                                  },
                                  (one, other) -> one,
                                  LinkedHashMap::new)))
              .toList();
      files.put("data.json", Json.write(entries).getBytes(UTF_8));
      return;
    }
    truth.put("header", "1");
    List<List<String>> table = new ArrayList<>(List.of(headers));
    IntStream.range(0, rows)
        .forEach(
            row ->
                table.add(headers.stream().map(header -> columns.get(header).get(row)).toList()));
    switch (random.nextInt(8)) {
      case 0 -> files.put("data.xlsx", Written.xlsx(table));
      case 1 -> files.put("data.ods", Written.ods(table));
      default -> {
        char separator = any(List.of(',', ';', '\t'));
        truth.put("separator", String.valueOf(separator));
        files.put(
            "data.csv",
            Written.delimited(table, CSVFormat.EXCEL.builder().setDelimiter(separator).get()));
      }
    }
  }
}
