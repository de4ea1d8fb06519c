package dev.stemma.model;

import static java.util.stream.Collectors.joining;

import dev.stemma.util.Enums;
import java.util.List;

/** Something that is still open, and could change an answer. */
public record Caveat(Sort sort, String message) {
  /** What is open. */
  public enum Sort {
    QUESTION("A question about how the files were read is open."),
    UNREAD("Some of the input was not read."),
    PAIRS("Some papers may be duplicates, and nobody has decided yet."),
    LAPSED("A decision or an edit no longer fits the records, and is not counted."),
    INFERRED("Some links are in no file, and were inferred."),
    RECORDED("This is as the files have it, without anyone's edits and decisions.");

    private final String meaning;

    Sort(String meaning) {
      this.meaning = meaning;
    }

    @Override
    public String toString() {
      return Enums.word(this);
    }
  }

  /** On every answer that was asked for as recorded. */
  public static final Caveat AS_RECORDED = new Caveat(Sort.RECORDED, Sort.RECORDED.meaning);

  /** One of each sort, in words that quote no file and count nothing. */
  public static List<Caveat> inGeneral(List<Caveat> caveats) {
    return caveats.stream()
        .map(Caveat::sort)
        .distinct()
        .sorted()
        .map(sort -> new Caveat(sort, sort.meaning))
        .toList();
  }

  /** For a caption or a cell, which has no room for each. Empty if there are none. */
  public static String inShort(List<Caveat> caveats) {
    return caveats.isEmpty()
        ? ""
        : inGeneral(caveats).stream()
            .map(Caveat::message)
            .collect(joining(" ", "Read with care. ", ""));
  }
}
