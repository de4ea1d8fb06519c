package dev.stemma.format.report;

import static java.util.stream.Collectors.joining;

import dev.stemma.util.Enums;
import java.util.Optional;
import java.util.regex.Pattern;
import java.util.stream.Stream;

/** What a member is in its analysis set. */
enum ReportFileType {
  EPISTEMIC("agentic-system-epistemic-report.md", "EPI-", "epistemic_report"),
  RUNTIME("agentic-system-runtime-report.md", "RT-", "runtime_report"),
  MEMORY("agentic-system-memory-report.md", "MEM-", "memory_report"),
  BOUNDARY("agentic-system-boundary.md", "SRC-", "analysis_boundary"),
  /** An overview, a synthesis or the like, which declares nothing. */
  OTHER("", "", "analysis_member");

  /** In front matter, or under the title of a web copy. */
  private static final Pattern TYPE =
      Pattern.compile(
          "(?im)^[ \\t*]*+type[ \\t*]*+:[^\\r"
              + "\\n"
              + "]*?(agentic-system-[\\w-]+\\.md)[\\]\"'`* \\t)]*+$");

  private static final int LINES_SEARCHED = 40;

  final String type;
  final String format;
  private final String prefix;

  ReportFileType(String type, String prefix, String format) {
    this.type = type;
    this.prefix = prefix;
    this.format = format;
  }

  static Optional<ReportFileType> ofText(String start) {
    return TYPE.matcher(start.lines().limit(LINES_SEARCHED).collect(joining("\n")))
        .results()
        .findFirst()
        .map(
            type ->
                Stream.of(values())
                    .filter(role -> role.type.equals(type.group(1)))
                    .findFirst()
                    .orElse(OTHER));
  }

  static ReportFileType ofFormat(String format) {
    return Stream.of(values()).filter(role -> role.format.equals(format)).findFirst().orElseThrow();
  }

  /** The member in which an id is to be declared. */
  static ReportFileType homeOf(String id) {
    return Stream.of(values()).filter(role -> id.startsWith(role.prefix)).findFirst().orElseThrow();
  }

  String fileName() {
    return Enums.word(this) + ".md";
  }
}
