package dev.stemma.format.mcma;

import static java.util.Objects.requireNonNullElse;
import static java.util.stream.Collectors.toCollection;

import com.fasterxml.jackson.databind.JsonNode;
import dev.stemma.format.RecordSink;
import dev.stemma.format.input.Timestamps;
import dev.stemma.model.Snapshot;
import dev.stemma.util.English;
import dev.stemma.util.Sha256;
import dev.stemma.util.UserText;
import java.time.OffsetDateTime;
import java.util.List;
import java.util.Locale;
import java.util.Objects;
import java.util.Optional;
import java.util.SortedSet;
import java.util.TreeSet;
import java.util.regex.MatchResult;
import java.util.regex.Pattern;
import java.util.stream.Stream;

/** What can be told from one object alone. */
record ContentChecks(StoredObject object, RecordSink sink) {
  private static final Pattern SPACE = Pattern.compile("\\s+", Pattern.UNICODE_CHARACTER_CLASS);
  private static final Pattern DIGITS = Pattern.compile("\\d+");

  static String collapsed(String text) {
    return SPACE.matcher(text).replaceAll(" ").strip();
  }

  void run() {
    switch (object.sort()) {
      case KNOWLEDGE -> {
        checkCount();
        checkIntent();
        checkHistory(object.content().path("epistemic"), "validation_state");
        checkEdit();
        noteStrangeTimes();
      }
      case INTERACTION -> checkHistory(object.content().path("validation"), "state");
      case SUMMARY -> checkTrust();
      case CANONICAL -> checkRewrite();
      case DELETED, PLAIN -> {}
    }
  }

  private void report(String rule, String predicate) {
    sink.finding(
        rule,
        object.ref(),
        "The " + object.kind().name() + " " + UserText.named(object.title()) + " " + predicate);
  }

  private void checkCount() {
    if (!ReusePolicy.countsItsEntries(object.content())) {
      report(
          "evidence-count-mismatch",
          "gives its evidence count as %s, but its provenance has %d."
              .formatted(
                  object.content().at("/epistemic/evidence_count").asText("nothing"),
                  object.content().path("provenance").size()));
    }
  }

  private void checkIntent() {
    String question = collapsed(object.content().at("/intent/question").asText());
    String normalized = object.content().at("/intent/normalized").asText();
    String hash = Sha256.of(normalized);
    // PHP has lowered a final sigma by its context only since 8.3.
    if (Stream.of(question, question.replace('Σ', 'σ'))
        .noneMatch(text -> text.toLowerCase(Locale.ROOT).equals(normalized))) {
      report(
          "intent-key-mismatch", "has a normalized form that does not follow from its question.");
    } else if (!("sha256:" + hash).equals(object.text("/intent/key"))) {
      report("intent-key-mismatch", "has a key that is not the hash of its question.");
    } else if (!object.reference().equals("memory://knowledge/q-" + hash)) {
      report("intent-key-mismatch", "is stored under the reference of another question.");
    }
  }

  private void checkHistory(JsonNode current, String stateKey) {
    JsonNode history = current.path("history");
    JsonNode last = history.path(history.size() - 1);
    if (!last.isMissingNode() && !standing(last, stateKey).equals(standing(current, stateKey))) {
      report(
          "history-mismatch",
          "is %s, but its history ends on %s."
              .formatted(standing(current, stateKey), standing(last, stateKey)));
    }
  }

  private static String standing(JsonNode holder, String stateKey) {
    return holder.path(stateKey).asText()
        + " at "
        + Objects.toString(ReusePolicy.confidenceOf(holder), "no confidence");
  }

  private void checkEdit() {
    Optional<JsonNode> edit =
        object
            .content()
            .at("/epistemic/history")
            .valueStream()
            .filter(step -> step.path("reason").asText().equals("owner-edited-in-library"))
            .reduce((earlier, later) -> later);
    if (edit.isPresent() && ReusePolicy.isReusable(object.text("/epistemic/validation_state"))) {
      OffsetDateTime edited = Timestamps.parse(edit.get().path("at").textValue());
      if (edited != null
          && Entry.evidenceOf(object.content()).stream()
              .noneMatch(
                  entry ->
                      entry.capturedAt() == null
                          || Timestamps.isBefore(edited, entry.capturedAt()))) {
        report(
            "verified-by-edit",
            "has had its answer edited, and all its evidence was captured for the earlier one.");
      }
    }
  }

  /** MCMA takes whatever PHP can parse, such as "last Tuesday". */
  private void noteStrangeTimes() {
    Stream.concat(
            Entry.evidenceOf(object.content()).stream().map(Entry::json),
            Stream.of(object.content().path("epistemic")))
        .map(holder -> holder.path("captured_at"))
        .filter(time -> time.isTextual() && Timestamps.parse(time.textValue()) == null)
        .limit(1)
        .forEach(
            time ->
                sink.notice(
                    Snapshot.Notice.remark(
                        object.place().file(),
                        object.place().line(),
                        UserText.quote(time.asText())
                            + " is no time that Stemma can read, so the rules that compare it were"
                            + " not applied to it.")));
  }

  private void checkTrust() {
    JsonNode validation = object.content().path("validation");
    boolean earned =
        "active".equals(object.text("/status"))
            && "verified".equals(object.text("/validation/state"))
            && requireNonNullElse(ReusePolicy.confidenceOf(validation), 0.0)
                >= ReusePolicy.DEFAULT_MINIMUM;
    if (earned != validation.path("trusted_for_conclusions").booleanValue()) {
      report(
          "summary-trust-mismatch",
          "is %s for conclusions, although it is %s and %s."
              .formatted(
                  earned ? "not trusted" : "trusted",
                  object.text("/status"),
                  standing(validation, "state")));
    }
  }

  private void checkRewrite() {
    SortedSet<String> original = numbersIn(object.content().at("/source/original"));
    SortedSet<String> rewritten = numbersIn(object.content().path("content"));
    if (!object.isDeleted()
        && "organized-by-model".equals(object.text("/organization/status"))
        && object.content().path("mutation_history").isEmpty()
        && !original.equals(rewritten)) {
      report(
          "rewrite-changed-numbers",
          "was rewritten by a model. The owner's words have %s, and the rewrite has %s."
              .formatted(listed(original), listed(rewritten)));
    }
  }

  private static SortedSet<String> numbersIn(JsonNode text) {
    return DIGITS
        .matcher(text.isTextual() ? text.asText() : text.toString())
        .results()
        .map(MatchResult::group)
        .collect(toCollection(TreeSet::new));
  }

  private static String listed(SortedSet<String> numbers) {
    return numbers.isEmpty() ? "no number" : English.some(List.copyOf(numbers), numbers.size(), 8);
  }
}
