package dev.stemma.brief;

import java.util.ArrayList;
import java.util.List;

/** What to do about support that is thinner than it looks. It never says that a claim is false. */
final class Advice {
  private Advice() {}

  static List<String> on(
      MainAnswer.Reader reader, boolean onRetracted, boolean onOneSource, boolean countedTwice) {
    if (reader == MainAnswer.Reader.SUBJECT) {
      return List.of(
          "This is about how well the records back each claim, and is no judgement of you. A source"
              + " counts twice if it was written down in more than one place.",
          "If you know of other evidence, or something here is wrong, tell whoever gave you this"
              + " brief.");
    }
    List<String> steps = new ArrayList<>();
    if (onRetracted) {
      steps.add("Look again at what rests on something retracted, before anyone relies on it.");
    }
    if (onOneSource) {
      steps.add(
          "Where there is a single source, check that source, or find a second one that does not"
              + " draw on it.");
    }
    if (countedTwice) {
      steps.add("Where several records draw on the same source, weigh them as one.");
    }
    return steps.isEmpty()
        ? List.of(
            "Ask whether the records name all their sources. Only those that are named can be"
                + " compared.")
        : steps;
  }
}
