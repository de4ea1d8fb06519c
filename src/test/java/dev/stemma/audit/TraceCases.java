package dev.stemma.audit;

import static dev.stemma.model.Severity.ERROR;
import static dev.stemma.model.Severity.NOTE;
import static dev.stemma.model.Severity.WARNING;
import static dev.stemma.testing.Spans.by;
import static dev.stemma.testing.Spans.file;
import static dev.stemma.testing.Spans.lines;
import static dev.stemma.testing.Spans.retrieval;

import dev.stemma.testing.Lists;
import dev.stemma.util.Sha256;
import java.util.Map;
import java.util.stream.Stream;

final class TraceCases {
  private TraceCases() {}

  private static String passage(String document, String text) {
    return document + "#" + Sha256.of(text).substring(0, 16);
  }

  private static Map<String, byte[]> withLinks(String rows) {
    return Lists.files(
        "spans.jsonl", lines(retrieval("r", null, "x:a")), "links.csv", "from,to\n" + rows);
  }

  static Stream<RuleCase> all() {
    return Stream.of(
        RuleCase.sound(
            "a user's own memory, and a document",
            file(by("ann", retrieval("r", null, "x:a:ann", "y:b")))),
        RuleCase.of("shared-origin", "t/r", file(retrieval("r", null, "x:a", "y:a")))
            .gives(WARNING, "a", "t/r/0", "t/r/1"),
        RuleCase.of("shared-origin", "t/r", file(retrieval("r", null, "x:a", "y:a", "z:b")))
            .gives(NOTE, "a", "t/r/0", "t/r/1"),
        RuleCase.of("repeated-passage", "t/r", file(retrieval("r", null, "x:a", "x:b")))
            .gives(WARNING, "a", "b"),
        RuleCase.of("cross-subject-link", "t/r/0", file(by("ann", retrieval("r", null, "x:a:bo"))))
            .gives(ERROR, "a", passage("a", "x") + "@bo"),
        RuleCase.of("derivation-cycle", "a", withLinks("a,b\nb,a")).gives(ERROR, "b"),
        RuleCase.of("self-derivation", "a", withLinks("a,a")).gives(ERROR));
  }
}
