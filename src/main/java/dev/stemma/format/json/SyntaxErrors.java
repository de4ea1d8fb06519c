package dev.stemma.format.json;

import com.fasterxml.jackson.core.JsonProcessingException;
import java.util.List;
import java.util.regex.Pattern;

/** Puts the parser's messages, which speak of its own settings, into words for the user. */
final class SyntaxErrors {
  private record Wording(Pattern original, String message) {
    Wording(String original, String message) {
      this(Pattern.compile(original), message);
    }
  }

  private static final List<Wording> WORDINGS =
      List.of(
          new Wording(
              "end-of-input",
              "The file is cut off: it ends before the JSON does. Export or copy it again."),
          new Wording("comment", "JSON has no comments. Remove this one."),
          new Wording("Non-standard token", "JSON has no NaN or Infinity. Remove the value."),
          new Wording(
              "Illegal unquoted character",
              "A string holds a raw line break or control character. Write it as an escape such as"
                  + " \\n"
                  + ", or close the string."),
          new Wording(
              "character escape|hex-digit",
              "This backslash begins no escape that JSON has. Write a backslash as \\\\."),
          new Wording(
              "^Unexpected character \\('[}\\]]'.*(double-quote|valid value|expected a value)",
              "A key or value should come before this bracket. Remove the comma that comes last."),
          new Wording(
              "^Unexpected character \\('['‘’“”]'",
              "JSON strings stand between straight double quotes. Replace this quotation mark with"
                  + " \"."),
          new Wording(
              "expecting double-quote",
              "A key in double quotes should begin here. Add the quotes."),
          new Wording(
              "expecting comma",
              "A comma or a closing bracket should stand here. Add it, or escape a quote inside a"
                  + " string as \\\"."),
          new Wording("expecting a colon", "A colon should follow the key. Add it."),
          new Wording(
              "close marker",
              "This bracket does not match the one that is open. Check the brackets before it."),
          new Wording(
              "Unrecognized token",
              "This word is not a JSON value. Put text in double quotes, and write null in lower"
                  + " case."));

  private SyntaxErrors() {}

  static String explain(JsonProcessingException error) {
    String message = String.valueOf(error.getOriginalMessage());
    return WORDINGS.stream()
        .filter(wording -> wording.original().matcher(message).find())
        .map(Wording::message)
        .findFirst()
        .orElse("This character cannot stand here in JSON. Remove it, or export the file again.");
  }
}
