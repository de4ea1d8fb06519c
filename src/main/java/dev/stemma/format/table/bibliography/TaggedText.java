package dev.stemma.format.table.bibliography;

import static java.util.Objects.requireNonNull;

import java.io.BufferedReader;
import java.io.IOException;
import java.util.ArrayList;
import java.util.List;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.apache.commons.lang3.StringUtils;
import org.jspecify.annotations.Nullable;

/**
 * Reads RIS and PubMed text, which both give a tag and a value on each line. A file may have
 * entries of both.
 */
final class TaggedText {
  static final Pattern START =
      Pattern.compile("(?m)^(TY\\h{1,3}\\p{Pd}\\h*\\w+\\h*$|PMID\\p{Pd}\\h?\\d)");

  /** With any dash, since a word processor may have changed the hyphen. */
  private static final Pattern TAG =
      Pattern.compile(
          "(?s)([A-Z][A-Z0-9](?=\\h)|[A-Z]{3}(?=\\h\\p{Pd})|[A-Z]{4}(?=\\p{Pd}))\\h{0,3}\\p{Pd}\\h*(.*)");

  private final List<Reference> references = new ArrayList<>();
  private @Nullable TaggedEntry entry;
  private String damage = "";

  /** PubMed text has no end mark, but a whole export ends each entry with its source. */
  private boolean endsWithSources;

  private TaggedText() {}

  static List<Reference> read(BufferedReader text) throws IOException {
    var reader = new TaggedText();
    int number = 0;
    for (String line = text.readLine(); line != null; line = text.readLine()) {
      reader.read(++number, line);
    }
    reader.endUnmarked("is cut off, and so the file may be. Export it again.");
    return reader.references;
  }

  static boolean isTagged(String line) {
    return TAG.matcher(line).matches();
  }

  private void read(int number, String written) {
    // Files that were joined keep their byte-order marks.
    String line = StringUtils.stripStart(written, "\ufeff");
    Matcher tagged = TAG.matcher(line);
    if (tagged.matches()) {
      take(number, tagged.group(1), tagged.group(2).strip(), line);
    } else if (entry != null) {
      entry.continueWith(line.strip());
      if (!line.isBlank() && line.charAt(0) < ' ' && !Character.isWhitespace(line.charAt(0))) {
        damage = "has a line that begins with a control character, which may hide a tag.";
      }
    }
  }

  private void take(int number, String tag, String value, String line) {
    boolean inRis = entry != null && entry.isRis();
    if (tag.equals("ER")
        && (value.isEmpty() || TAG.matcher(StringUtils.stripStart(value, "\ufeff")).matches())) {
      end();
      // The next file may have been joined on without a line break.
      if (!value.isEmpty() && !value.startsWith("ER")) {
        read(number, value);
      }
    } else if (entry != null
        && (tag.equals("ER") || (inRis && tag.length() > 2 && !tag.equals("PMID")))) {
      // As in an abstract's "ER - positive" or "PTSD-related".
      entry.continueWith(line);
    } else {
      if (tag.equals("TY") && inRis && !requireNonNull(entry).has("TY")) {
        // Some tools write it later than first. What is no part of a paper stood between the
        // entries.
        entry = requireNonNull(entry).isOfAPaper() ? entry : new TaggedEntry(number, true);
        damage = "";
      } else if (tag.equals("TY") || (tag.equals("PMID") && !inRis)) {
        endUnmarked("has no `ER` at its end, so some of it may be missing.");
        entry = new TaggedEntry(number, tag.equals("TY"));
      } else if (entry == null) {
        entry = new TaggedEntry(number, true);
        damage = "has no `TY` at its start, so some of it may be missing.";
      }
      requireNonNull(entry).add(tag, value);
    }
  }

  private void endUnmarked(String fault) {
    if (entry != null && entry.isRis()) {
      damage = fault;
    } else if (entry != null && endsWithSources && !entry.has("SO") && !entry.has("BTI")) {
      damage = "ends early, so it or the file may be cut off. Export it again.";
    }
    end();
  }

  private void end() {
    if (entry != null && entry.isOfAPaper()) {
      endsWithSources |= entry.has("SO");
      references.add(entry.read(damage));
    }
    entry = null;
    damage = "";
  }
}
