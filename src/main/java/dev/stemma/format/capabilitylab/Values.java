package dev.stemma.format.capabilitylab;

import com.fasterxml.jackson.databind.node.JsonNodeFactory;
import dev.stemma.format.json.ArrayShapes;
import dev.stemma.format.json.CanonicalJson;
import dev.stemma.format.json.InvalidValueException;
import dev.stemma.format.json.Shape;
import dev.stemma.util.UserText;
import java.util.regex.Pattern;

/** The scalar values that all Capability Lab documents share. */
final class Values {
  // Possessive throughout: Java's engine recurses on a repeated group that may backtrack.
  private static final String NAME_PATTERN = "[a-z][a-z0-9_]*+";
  private static final String NAMESPACE_PATTERN = NAME_PATTERN + "(?:\\." + NAME_PATTERN + ")*+";
  private static final String QUALIFIED_PATTERN = NAMESPACE_PATTERN + ":" + NAME_PATTERN;

  /** The reference implementation reads no integer of more than 4,300 digits. */
  private static final String REVISION_PATTERN = "[1-9][0-9]{0,4299}";

  static final Shape.Spelling ID_SPELLING =
      matching(
          "an id",
          "[A-Za-z0-9][A-Za-z0-9._:-]{0,127}",
          "Use up to 128 ASCII letters, digits and . _ : - and begin with a letter or digit.");
  private static final Shape.Spelling TAG_SPELLING =
      matching(
          "a tag",
          "[a-z][a-z0-9_]{0,63}",
          "Use up to 64 lower-case ASCII letters, digits and _ and begin with a letter.");

  static final Shape ID = Shape.string("an id", ID_SPELLING);
  static final Shape TEXT = Shape.string("text", Text::normalise);
  static final Shape TIME = Shape.string("a time", Times::canonical);

  /** A tag that must be spelled exactly. */
  static final Shape KEY = Shape.string("a tag", TAG_SPELLING);

  /** A set of tags, each of which is first normalised as text. */
  static final Shape TAGS =
      ArrayShapes.set(
          Shape.string("a tag", text -> TAG_SPELLING.apply(Text.normalise(text))),
          CanonicalJson.BY_VALUE);

  static final Shape TEXTS = ArrayShapes.set(TEXT, CanonicalJson.BY_VALUE);

  static final Shape VERSIONED_REF =
      Shape.string(
          "a versioned ref",
          matching(
              "a versioned ref",
              QUALIFIED_PATTERN + "@" + REVISION_PATTERN,
              "Write namespace:name@revision in lower case, as in `workshop:joinery@2`."));

  /** Trimmed, but not composed. */
  static final Shape RAW_TEXT = Shape.string("text", text -> Text.nonEmpty(Text.trim(text)));

  static final Shape NAME =
      Shape.string(
          "a name",
          matching(
              "a name",
              NAME_PATTERN,
              "Use lower-case ASCII letters, digits and _ and begin with a letter."));
  static final Shape NAMESPACE =
      Shape.string(
          "a namespace",
          matching(
              "a namespace",
              NAMESPACE_PATTERN,
              "Join lower-case names with dots, as in `workshop.wood`."));
  static final Shape QUALIFIED_ID =
      Shape.string(
          "a qualified id",
          matching(
              "a qualified id",
              QUALIFIED_PATTERN,
              "Write namespace:name in lower case, as in `workshop:joinery`."));

  static final Shape REVISION =
      Shape.literal(
          "a revision",
          value -> {
            if (!value.isIntegralNumber() || !value.asText().matches(REVISION_PATTERN)) {
              throw new InvalidValueException(
                  "This is not a revision. Write a whole number from 1 up, with no point or"
                      + " exponent.");
            }
            return value;
          });

  /** Python finds {@code 1.0} and {@code true} equal to 1, so the reference takes them too. */
  static final Shape SCHEMA_VERSION =
      Shape.literal(
          "the schema version 1",
          value -> {
            if (value.asDouble() != 1) {
              throw new InvalidValueException(
                  "Stemma reads only version 1 of this document. Export it as that, or upgrade"
                      + " Stemma.");
            }
            return JsonNodeFactory.instance.numberNode(1);
          });

  private Values() {}

  private static Shape.Spelling matching(String what, String regex, String advice) {
    Pattern pattern = Pattern.compile(regex);
    return text -> {
      if (!pattern.matcher(text).matches()) {
        throw new InvalidValueException(
            "%s is not %s. %s".formatted(UserText.quote(text), what, advice));
      }
      return text;
    };
  }
}
