package dev.stemma.support;

import static java.util.stream.Collectors.toCollection;

import dev.stemma.model.Subjects;
import dev.stemma.util.Enums;
import dev.stemma.util.Problem;
import dev.stemma.util.Typos;
import dev.stemma.util.UserText;
import java.util.List;
import java.util.Set;
import java.util.TreeSet;
import java.util.stream.Stream;
import org.apache.commons.lang3.StringUtils;
import org.jspecify.annotations.Nullable;

/** Something that conclusions can be grouped and chosen by, where their format has it. */
public enum Facet {
  SUBJECT,
  EVALUATOR,
  POLICY,
  CONCEPT;

  /** An evaluator and a policy belong to one evaluation, and not to its claim. */
  public Selection.Unit unit() {
    return this == EVALUATOR || this == POLICY ? Selection.Unit.CONCLUSIONS : Selection.Unit.CLAIMS;
  }

  List<String> valuesOf(Conclusion conclusion) {
    return switch (this) {
      case SUBJECT -> Stream.ofNullable(conclusion.record().subject()).toList();
      case EVALUATOR -> conclusion.all(Conclusion.Verdict::evaluator);
      case POLICY -> conclusion.all(Conclusion.Verdict::policy);
      case CONCEPT -> Stream.ofNullable(conclusion.concept()).toList();
    };
  }

  /** A misspelt word must not pass for a clean result. */
  void requireKnown(String value, SupportGraph graph) {
    if (this == SUBJECT) {
      Subjects.requireAmong(value, graph.subjects());
    } else {
      refuseSlip(
          value,
          graph.conclusions().values().stream()
              .flatMap(each -> valuesOf(each).stream())
              .flatMap(ref -> Stream.of(ref, unversioned(ref))));
    }
  }

  /** A policy or a concept without a revision means every revision. */
  boolean names(String wanted, String value) {
    return wanted.equals(value) || wanted.equals(unversioned(value));
  }

  private String unversioned(String value) {
    return this == POLICY || this == CONCEPT ? StringUtils.substringBeforeLast(value, "@") : value;
  }

  static void refuseSlip(@Nullable String word, Stream<String> words) {
    Set<String> known = word == null ? Set.of() : words.collect(toCollection(TreeSet::new));
    if (word != null && !known.contains(word)) {
      throw Problem.badRequest(
          "Nothing here is "
              + UserText.quote(word)
              + "."
              + Typos.nearest(word, known)
                  .map(meant -> " Did you mean " + UserText.quote(meant) + "?")
                  .orElse(""));
    }
  }

  @Override
  public String toString() {
    return Enums.word(this);
  }
}
