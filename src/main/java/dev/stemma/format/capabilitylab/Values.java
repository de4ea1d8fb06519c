package dev.stemma.format.capabilitylab;

import dev.stemma.format.json.ArrayShapes;
import dev.stemma.format.json.BadValue;
import dev.stemma.format.json.CanonicalJson;
import dev.stemma.format.json.Shape;
import dev.stemma.model.Words;
import java.util.regex.Pattern;

/** The scalar values that all Capability Lab documents share. */
final class Values {
  // Possessive throughout: Java's engine recurses on a repeated group that may backtrack.
  private static final String NAME = "[a-z][a-z0-9_]*+";
  private static final String QUALIFIED = NAME + "(?:\\." + NAME + ")*+:" + NAME;

  private static final Shape.Spelling ID_SPELLING =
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

  /** The reference implementation reads no integer of more than 4,300 digits. */
  static final Shape VERSIONED_REF =
      Shape.string(
          "a versioned ref",
          matching(
              "a versioned ref",
              QUALIFIED + "@[1-9][0-9]{0,4299}",
              "Write namespace:name@revision in lower case, as in `workshop:joinery@2`."));

  private Values() {}

  private static Shape.Spelling matching(String what, String regex, String advice) {
    Pattern pattern = Pattern.compile(regex);
    return text -> {
      if (!pattern.matcher(text).matches()) {
        throw new BadValue("%s is not %s. %s".formatted(Words.quote(text), what, advice));
      }
      return text;
    };
  }
}
