package dev.stemma.format.report;

import dev.stemma.model.SourceLocation;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.apache.commons.lang3.StringUtils;

/** A record as a member declares it: a heading, and the lines up to the next. */
record Declaration(
    String id, String label, List<String> lines, ReportFileType member, SourceLocation place) {
  private static final Pattern PART_OF = Pattern.compile("Part of: *(" + Kinds.ID.pattern() + ")");
  private static final Pattern STATUS = Pattern.compile("[-*+] +[^:]*conclusion status:(.*)");

  /** The fields that every route answers. */
  static final List<String> BULLETS =
      List.of(
          "Immediate return",
          "Later read-back",
          "Delegated visibility",
          "Selection predicate",
          "Invalidation or expiry",
          "Activation or effect",
          "Evidence limits");

  static List<Declaration> allIn(ReportFile member, ReportFileType role) {
    List<Declaration> all = new ArrayList<>();
    for (Tables.Row row : Tables.among(member.section(ReportFile.REGISTER)).rows()) {
      Kinds.idsIn(row.cell(1)).stream()
          .filter(id -> role == ReportFileType.BOUNDARY && Kinds.of(id).equals(Kinds.SOURCE))
          .forEach(
              id ->
                  all.add(
                      new Declaration(
                          id, row.cell(3), row.cells(), role, member.place(row.line()))));
    }
    List<ReportFile.Line> lines = member.section(ReportFile.RECORDS);
    for (int i = 0; i < lines.size(); i++) {
      ReportFile.Line heading = lines.get(i);
      Matcher id = Kinds.ID.matcher(heading.text());
      if (heading.heading() == 4 && id.lookingAt()) {
        List<String> body =
            lines.subList(i + 1, lines.size()).stream()
                .takeWhile(line -> line.heading() == 0)
                .map(ReportFile.Line::text)
                .toList();
        String label =
            body.stream()
                .filter(line -> line.startsWith("Label:"))
                .map(
                    line ->
                        StringUtils.substringBefore(line.substring("Label:".length()), "Part of:"))
                .findFirst()
                .orElse(StringUtils.stripStart(heading.text().substring(id.end()), " —–-:"));
        all.add(
            new Declaration(id.group(), label.strip(), body, role, member.place(heading.number())));
      }
    }
    return all;
  }

  String text() {
    return String.join("\n", lines);
  }

  Optional<String> container() {
    return PART_OF.matcher(text()).results().map(match -> match.group(1)).findFirst();
  }

  List<String> statuses() {
    return lines.stream()
        .map(STATUS::matcher)
        .filter(Matcher::matches)
        .map(match -> ReportTerms.plain(match.group(1)))
        .toList();
  }

  boolean answers(String bullet) {
    return lines.stream()
        .anyMatch(line -> line.matches("[-*+] +" + Pattern.quote(bullet) + ": *\\S.*"));
  }
}
