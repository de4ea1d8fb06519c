package dev.stemma.format.report;

import dev.stemma.format.input.InputFile;
import dev.stemma.model.InputLimit;
import dev.stemma.model.InputRefusedException;
import dev.stemma.model.SourceLocation;
import java.io.IOException;
import java.io.Reader;
import java.io.UncheckedIOException;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;
import org.apache.commons.io.IOUtils;
import org.apache.commons.io.input.BoundedReader;

/**
 * A member of a set, in the one form that Markdown and a web copy both come down to.
 *
 * @param lines without quotations, code blocks, blank lines and markup
 */
record ReportFile(
    String file,
    Map<String, String> frontMatter,
    String title,
    List<Line> lines,
    List<Citation> citations) {
  static final String INVENTORY = "Epistemic-object inventory";
  static final String LEDGER = "Authority-route ledger";
  static final String COMPARISON = "System-claim versus route comparison";
  static final String CONCLUSION = "Bounded conclusion";
  static final String RECORDS = "Shared records";
  static final String REGISTER = "Source register";
  static final List<String> SECTIONS =
      List.of("Source-and-claim boundary", INVENTORY, LEDGER, COMPARISON, CONCLUSION, RECORDS);

  /** {@code heading} is its level, or 0. */
  record Line(int number, int heading, String text) {
    boolean isRow() {
      return heading == 0 && text.startsWith("|");
    }
  }

  /** A link whose text is an id. */
  record Citation(int line, String id, String destination) {}

  static ReportFile read(InputFile file) {
    String text;
    try (Reader reader = file.roughText(file.encoding())) {
      String whole =
          IOUtils.toString(new BoundedReader(reader, (int) InputLimit.TEXT_LENGTH.value() + 1));
      if (whole.length() > InputLimit.TEXT_LENGTH.value()) {
        throw InputRefusedException.of(
            file.name(), "This file has " + InputLimit.TEXT_LENGTH.passed() + ".");
      }
      text = whole.replaceAll("\\r\\n?", "\n").replace('\u00a0', ' ');

    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
    boolean markdown =
        text.lines()
            .map(String::strip)
            .anyMatch(
                line ->
                    line.startsWith("## ")
                        && Stream.concat(SECTIONS.stream(), Stream.of(REGISTER))
                            .anyMatch(line.substring(3).strip()::equalsIgnoreCase));
    return markdown || text.stripLeading().startsWith("---")
        ? Markdown.read(file.name(), text)
        : PlainTextRepair.read(file.name(), text);
  }

  boolean has(String section) {
    return lines.stream().anyMatch(line -> opens(line, section));
  }

  /** The lines under every level-two heading with this title. */
  List<Line> section(String section) {
    List<Line> under = new ArrayList<>();
    boolean inside = false;
    for (Line line : lines) {
      if (line.heading() == 1 || line.heading() == 2) {
        inside = opens(line, section);
      } else if (inside) {
        under.add(line);
      }
    }
    return under;
  }

  private static boolean opens(Line line, String section) {
    return line.heading() == 2 && line.text().equalsIgnoreCase(section);
  }

  SourceLocation place(int line) {
    return new SourceLocation(file, "", line, 1);
  }
}
