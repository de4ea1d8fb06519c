package dev.stemma.format.table.bibliography;

import dev.stemma.papers.Identifiers;
import java.io.BufferedReader;
import java.io.IOException;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Function;
import java.util.function.UnaryOperator;
import java.util.regex.Pattern;
import org.apache.commons.lang3.StringUtils;
import org.apache.commons.lang3.Strings;

/** Reads Web of Science's exports, whose tags are also the headers of its tab-delimited files. */
final class WebOfScience {
  static final Pattern START =
      Pattern.compile("\\A\\s*(FN .*\\R(VR .*\\R)?\\s*)?PT [A-Z]\\h*\\R[A-Z][A-Z0-9] ");

  private WebOfScience() {}

  /**
   * A value goes on in lines that begin with spaces. Each author and each reference has its own.
   */
  static List<Reference> read(BufferedReader text) throws IOException {
    List<Reference> entries = new ArrayList<>();
    Map<String, List<String>> values = new HashMap<>();
    Function<String, List<String>> lines = tag -> values.getOrDefault(tag, List.of());
    String tag = "";
    int start = 0;
    int number = 0;
    for (String written = text.readLine(); written != null; written = text.readLine()) {
      String line = StringUtils.stripStart(written, "\ufeff");
      number++;
      tag = line.isBlank() || line.startsWith(" ") ? tag : StringUtils.left(line, 2);
      if (start > 0 && (tag.equals("ER") || line.startsWith("PT "))) {
        entries.add(
            entry(
                start,
                lines,
                tag.equals("ER") ? "" : "has no `ER` at its end, so some of it may be missing."));
        start = 0;
      }
      // Whatever stands between two entries begins one, so that none is lost with its first line.
      if (start == 0 && !line.isBlank() && !tag.matches("FN|VR|E[RF]")) {
        values.clear();
        start = number;
      }
      if (line.length() > 3 && !line.isBlank()) {
        values.computeIfAbsent(tag, key -> new ArrayList<>()).add(line.substring(2).strip());
      }
    }
    if (start > 0) {
      entries.add(entry(start, lines, "is cut off, and so the file may be. Export it again."));
    }
    return entries;
  }

  static Reference entry(int line, Function<String, List<String>> values, String damage) {
    UnaryOperator<String> text = tag -> String.join(" ", values.apply(tag));
    var draft = new Draft(line);
    draft.title = text.apply("TI");
    draft.authors =
        values.apply(values.apply("AF").isEmpty() ? "AU" : "AF").stream()
            .filter(name -> !name.equals("[Anonymous]"))
            .toList();
    draft.date = text.apply("PY");
    draft.journal = text.apply("SO");
    draft.volume = text.apply("VL");
    draft.issue = text.apply("IS");
    draft.firstPage = text.apply("BP");
    draft.lastPage = text.apply("EP");
    draft.ids.addAll(
        List.of(Identifiers.doi(text.apply("DI")), Identifiers.pmid(text.apply("PM"))));
    draft.prose.add(text.apply("AB"));
    draft.types.addAll(values.apply("DT"));
    draft.cited =
        values.apply("CR").stream()
            .map(WebOfScience::cited)
            .filter(cited -> !cited.isEmpty())
            .toList();
    draft.damage = damage;
    return draft.finished();
  }

  /** Several DOIs stand in brackets. A bare "[Anonymous]" tells no work from another. */
  private static String cited(String reference) {
    String dois = StringUtils.substringAfter(reference, "DOI ");
    String doi = Identifiers.doi(dois.startsWith("[") ? Strings.CS.removeEnd(dois, "]") : dois);
    return !doi.isEmpty()
        ? doi
        : reference.matches("\\[Anonymous](, \\d{4})?(, \\[?(NO )?TITLE[ A-Z]*]?)?")
            ? ""
            : References.clean(reference);
  }
}
