package dev.stemma.benchmark;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.stream.Collectors.joining;

import com.fasterxml.jackson.databind.node.ObjectNode;
import dev.stemma.testing.Libraries;
import dev.stemma.testing.Spans;
import dev.stemma.testing.SqliteStores;
import dev.stemma.testing.Traces;
import dev.stemma.util.Json;
import dev.stemma.util.Sha256;
import java.io.ByteArrayOutputStream;
import java.util.Random;
import java.util.function.IntFunction;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.apache.commons.lang3.ArrayUtils;

/**
 * Sound files of about so many records, in clusters of a hundred whose members rest on earlier
 * ones.
 */
enum FormatWorkload {
  RECALL,
  MCMA,
  LWC,
  PROV,
  /** The same statements in Turtle. */
  TURTLE,
  /** Its size is the number of spans, of 4 KB each. */
  SPANS,
  LINKS,
  /** Its size is the number of studies, for 100 reviews. */
  MATRIX;

  private static final int CLUSTER = 100;

  /** An event, its stage, two candidates, four assertions, two items and an output. */
  private static final int RECORDS_OF_AN_EVENT = 11;

  /** As a real store has. Without them SQLite must sort each table first. */
  private static final String KEYS =
      "CREATE INDEX a ON sources (id); CREATE INDEX b ON pages (slug); CREATE INDEX c ON"
          + " page_sources (source_id);";

  byte[] generate(int size) {
    var random = new Random(1);
    // Two of the records before it in its cluster.
    IntFunction<int[]> parents =
        i ->
            i % CLUSTER < 10
                ? new int[0]
                : random.ints(i - i % CLUSTER, i).distinct().limit(2).toArray();
    return switch (this) {
      case RECALL ->
          lines(
              size / RECORDS_OF_AN_EVENT,
              i ->
                  Traces.event(
                      "e" + i,
                      "/candidates/0/item_ref = 'a" + i + "'",
                      "/candidates/1/item_ref = 'b" + i + "'"));
      case MCMA ->
          lines(
              size,
              i ->
                  i % 10 == 0
                      ? Libraries.knowledge("q" + i)
                      : Libraries.knowledgeAlso(
                          "q" + i, "memory", Libraries.reference("q" + (i - 1))));
      case LWC -> wiki(size, parents);
      case PROV -> prov(size, parents);
      case TURTLE -> turtle(size, parents);
      case SPANS -> spans(size, random);
      case LINKS -> links(size, parents);
      case MATRIX ->
          lines(
              size + 1,
              row ->
                  (row == 0 ? "study" : "Study " + row)
                      + IntStream.range(0, 100)
                          .mapToObj(
                              review ->
                                  row == 0
                                      ? ",Review " + review
                                      : random.nextInt(20) == 0
                                          ? ",1"
                                          : random.nextInt(20) == 0 ? ",NA" : ",0")
                          .collect(joining()));
    };
  }

  private static byte[] lines(int count, IntFunction<Object> line) {
    return IntStream.range(0, count)
        .mapToObj(line)
        .map(Object::toString)
        .collect(joining("\n"))
        .getBytes(UTF_8);
  }

  private static byte[] wiki(int size, IntFunction<int[]> parents) {
    var script = new StringBuilder(SqliteStores.sql("wiki") + "BEGIN;");
    for (int i = 100; i < 100 + size / 2; i++) {
      script.append(
          "INSERT INTO sources VALUES (%1$d, '%2$s', 'f%1$d', 'f%1$d', 'Text %1$d', '2026-01-01');"
              .formatted(i, Sha256.of("Text " + i)));
      script.append(
          "INSERT INTO pages VALUES ('p%1$d', 'Page %1$d', '', '', 'Body', '', '2026-01-02');"
              .formatted(i));
      for (int source : ArrayUtils.add(parents.apply(i), i)) {
        script.append("INSERT INTO page_sources VALUES ('p%d', %d);".formatted(i, source));
      }
    }
    return SqliteStores.database(script + KEYS + "COMMIT;");
  }

  /** Three entities to each activity, and about two relations to each element. */
  private static byte[] prov(int size, IntFunction<int[]> parents) {
    ObjectNode root = Json.MAPPER.createObjectNode();
    root.putObject("prefix").put("ex", "https://example.org/");
    for (int i = 0; i < size * 3 / 4; i++) {
      String entity = "ex:e" + i;
      String activity = "ex:a" + i / 3;
      root.withObjectProperty("entity").putObject(entity).put("prov:label", "Result " + i);
      root.withObjectProperty("activity")
          .putObject(activity)
          .put("prov:startTime", "2026-01-01T10:00:00Z");
      root.withObjectProperty("wasGeneratedBy")
          .putObject("_:g" + i)
          .put("prov:entity", entity)
          .put("prov:activity", activity)
          .put("prov:time", "2026-01-01T11:00:00Z");
      int[] inputs = parents.apply(i);
      for (int k = 0; k < Math.min(inputs.length, i % 4 == 0 ? 2 : 1); k++) {
        root.withObjectProperty("wasDerivedFrom")
            .putObject("_:d" + i + "-" + k)
            .put("prov:generatedEntity", entity)
            .put("prov:usedEntity", "ex:e" + inputs[k]);
      }
      if (inputs.length > 0 && i % 3 == 0) {
        root.withObjectProperty("used")
            .putObject("_:u" + i)
            .put("prov:activity", activity)
            .put("prov:entity", "ex:e" + inputs[0]);
      }
    }
    return root.toString().getBytes(UTF_8);
  }

  private static byte[] turtle(int size, IntFunction<int[]> parents) {
    var text =
        new StringBuilder(
"""
@prefix prov: <http://www.w3.org/ns/prov#> .
@prefix rdfs: <http://www.w3.org/2000/01/rdf-schema#> .
@prefix ex: <https://example.org/> .
""");
    for (int i = 0; i < size * 3 / 4; i++) {
      text.append(
          "ex:e%d a prov:Entity ; rdfs:label 'Result %1$d' ; prov:qualifiedGeneration [ prov:activity ex:a%d ; prov:atTime '2026-01-01T11:00:00Z' ] .%n"
              .formatted(i, i / 3));
      int[] inputs = parents.apply(i);
      for (int k = 0; k < Math.min(inputs.length, i % 4 == 0 ? 2 : 1); k++) {
        text.append("ex:e%d prov:wasDerivedFrom ex:e%d .%n".formatted(i, inputs[k]));
      }
      if (i % 3 == 0) {
        text.append(
            "ex:a%d a prov:Activity ; prov:startedAtTime '2026-01-01T10:00:00Z'%s .%n"
                .formatted(i / 3, inputs.length > 0 ? " ; prov:used ex:e" + inputs[0] : ""));
      }
    }
    return text.toString().getBytes(UTF_8);
  }

  /**
   * Each trace has five spans: a chain with two steps, a model, and a retrieval of five passages.
   */
  private static byte[] spans(int size, Random random) {
    var out = new ByteArrayOutputStream();
    for (int i = 0; i < size; i++) {
      String[] passages =
          random
              .ints(5, 0, Math.max(10, size / 10))
              .mapToObj(
                  passage -> "Passage " + passage + " text".repeat(120) + ":file-" + passage / 10)
              .toArray(String[]::new);
      ObjectNode span =
          i % 5 == 1
              ? Spans.retrieval("1", "0a", passages)
              : Spans.span(i % 5 + "a", i % 5 == 0 ? null : "0a", i % 5 == 2 ? "LLM" : "CHAIN");
      Spans.by("user-" + i / 5 % 100, span)
          .put("trace_id", "t" + i / 5)
          .withObjectProperty("attributes")
          .put("input.value", "Question " + i / 5)
          .put("output.value", i % 5 == 1 ? "" : "words ".repeat(650));
      out.writeBytes((span + "\n").getBytes(UTF_8));
    }
    return out.toByteArray();
  }

  /** Its size is the number of rows. Every fourth item is a claim. */
  private static byte[] links(int size, IntFunction<int[]> parents) {
    Stream<String> rows =
        IntStream.iterate(0, i -> i + 1)
            .boxed()
            .flatMap(
                i ->
                    IntStream.of(parents.apply(i))
                        .limit(i % 4 == 0 ? 2 : 1)
                        .mapToObj(
                            parent ->
                                "Item %d,%s,Item %d"
                                    .formatted(i, i % 4 == 0 ? "supported by" : "cites", parent)));
    return rows.limit(size).collect(joining("\n", "from,relation,to\n", "\n")).getBytes(UTF_8);
  }
}
