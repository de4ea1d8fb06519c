package dev.stemma.format;

import static java.nio.charset.StandardCharsets.UTF_16LE;
import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.stream.Collectors.joining;
import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.node.ObjectNode;
import dev.stemma.model.Snapshot;
import dev.stemma.testing.Edited;
import dev.stemma.testing.Harness;
import dev.stemma.testing.Uploaded;
import dev.stemma.util.Json;
import java.util.Map;
import java.util.function.Function;
import java.util.function.Predicate;
import java.util.stream.Stream;
import org.apache.commons.io.function.Uncheck;
import org.apache.commons.lang3.ArrayUtils;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.Arguments;
import org.junit.jupiter.params.provider.MethodSource;

/** The examples, saved as other programs would have, must give the same records and findings. */
class WaysOfSavingTest {
  private static final Map<String, Function<String, byte[]>> ENCODINGS =
      Map.of(
          "a byte-order mark and CRLF",
              text -> ("\ufeff" + text.replace("\n", "\r\n")).getBytes(UTF_8),
          "UTF-16", text -> ("\ufeff" + text.replace("\n", "\r\n")).getBytes(UTF_16LE),
          "blank lines around it", text -> ("\n" + text + "\n\n").getBytes(UTF_8));

  static Stream<Arguments> examples() {
    return examplesWhose(file -> !ArrayUtils.contains(file.getValue(), (byte) 0))
        .flatMap(
            example ->
                ENCODINGS.keySet().stream()
                    .sorted()
                    .map(encoding -> Arguments.of(example, encoding)));
  }

  static Stream<String> examplesInJson() {
    return examplesWhose(file -> file.getKey().matches(".*\\.jsonl?"));
  }

  private static Stream<String> examplesWhose(Predicate<Map.Entry<String, byte[]>> everyFile) {
    return Uploaded.examples().stream()
        .filter(example -> Uploaded.folder(example).entrySet().stream().allMatch(everyFile));
  }

  @ParameterizedTest
  @MethodSource("examples")
  void theEncodingChangesNothing(String example, String encoding) {
    assertSame(example, ENCODINGS.get(encoding));
  }

  @ParameterizedTest
  @MethodSource("examplesInJson")
  void neitherDoIndentationAndTheOrderOfKeys(String example) {
    assertSame(
        example,
        text ->
            Uncheck.get(
                    () ->
                        Json.MAPPER.readerFor(JsonNode.class).<JsonNode>readValues(text).readAll())
                .stream()
                .map(value -> reversed(value).toPrettyString())
                .collect(joining("\n"))
                .getBytes(UTF_8));
  }

  @Test
  void aTraceMayBeLinesOfEnvelopes() {
    assertSame(
        "helpdesk-recall",
        text ->
            Json.read(text)
                .path("events")
                .valueStream()
                .map(
                    event ->
                        Edited.json(
                                "{specversion: '1.0', source: 's', type: 't'}",
                                "/id = " + event.at("/occurrence/event_id"),
                                "/data = " + event)
                            .toString())
                .collect(joining("\n"))
                .getBytes(UTF_8));
  }

  @Test
  void aLibraryMayBeOneArray() {
    assertSame(
        "garden-memory", text -> text.lines().collect(joining(",\n", "[", "]")).getBytes(UTF_8));
  }

  private static void assertSame(String example, Function<String, byte[]> saving) {
    Map<String, byte[]> files = Uploaded.folder(example);
    Snapshot clean = Harness.load(files);
    files.replaceAll((name, content) -> saving.apply(new String(content, UTF_8)));
    Snapshot other = Harness.load(files);

    assertThat(other.id()).isNotEqualTo(clean.id());
    assertThat(Harness.contentOf(other)).isEqualTo(Harness.contentOf(clean));
  }

  private static JsonNode reversed(JsonNode value) {
    if (value.isArray()) {
      return Json.MAPPER
          .createArrayNode()
          .addAll(value.valueStream().map(WaysOfSavingTest::reversed).toList());
    }
    if (!value.isObject()) {
      return value;
    }
    ObjectNode copy = Json.MAPPER.createObjectNode();
    value
        .propertyStream()
        .sorted(Map.Entry.<String, JsonNode>comparingByKey().reversed())
        .forEach(field -> copy.set(field.getKey(), reversed(field.getValue())));
    return copy;
  }
}
