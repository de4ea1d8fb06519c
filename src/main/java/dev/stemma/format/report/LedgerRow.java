package dev.stemma.format.report;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.IntStream;

/**
 * One function of a route, from a row of the ledger's table or from a compact block.
 *
 * @param fields by column name, or by the block's own labels
 */
record LedgerRow(int line, boolean compact, Map<String, String> fields) {
  static final String ROUTES = "Route ID";
  static final String FUNCTION = "Route function";
  static final String STATUS = "Architectural status";
  static final String OBJECTS = "Object/candidate ID";
  static final String RELATION = "Content/update relation";
  static final String EVIDENCE = "Evidence source ID";
  static final String CLAIMS = "Claim IDs";

  private static final String MISMATCH = "Mismatch marker";
  private static final List<String> READ =
      List.of(ROUTES, FUNCTION, STATUS, OBJECTS, RELATION, EVIDENCE, CLAIMS);

  /** Headers vary in their wording, so these go by position. */
  private static final List<String> COLUMNS =
      List.of(
          ROUTES,
          FUNCTION,
          STATUS,
          OBJECTS,
          RELATION,
          "Transition or check target",
          "Evaluator/condition and domain",
          "Activation and timing",
          "Possible or observed result",
          "Implemented force",
          "Epistemic authority and scope",
          "Operational authority",
          "Behavioral-authority path",
          EVIDENCE,
          CLAIMS,
          MISMATCH,
          "Gap/limit");

  /** In the order of the text, whichever form each has. */
  static List<LedgerRow> allIn(List<ReportFile.Line> section) {
    List<LedgerRow> rows = new ArrayList<>();
    for (Tables.Row row : Tables.among(section).rows()) {
      Map<String, String> fields = new LinkedHashMap<>();
      IntStream.range(0, COLUMNS.size()).forEach(i -> fields.put(COLUMNS.get(i), row.cell(i + 1)));
      rows.add(new LedgerRow(row.line(), false, fields));
    }
    LedgerRow block = null;
    for (ReportFile.Line line : section) {
      String text = line.text().replaceFirst("^[-*+] +", "");
      if (line.heading() > 0 || line.isRow()) {
        block = null;
      } else if (text.matches("(?i)Route IDs?:.*")) {
        block = new LedgerRow(line.number(), true, new LinkedHashMap<>());
        rows.add(block);
      }
      if (block != null) {
        block.add(text);
      }
    }
    rows.sort(Comparator.comparingInt(LedgerRow::line));
    return rows;
  }

  private void add(String line) {
    int colon = line.indexOf(':');
    if (colon < 0) {
      return;
    }
    String label =
        READ.stream()
            .filter(known -> line.regionMatches(true, 0, known, 0, known.length()))
            .findFirst()
            .orElse(line.substring(0, colon));
    String value = line.substring(colon + 1);
    int mismatch = label.equals(CLAIMS) ? value.indexOf(MISMATCH) : -1;
    fields.putIfAbsent(label, (mismatch < 0 ? value : value.substring(0, mismatch)).strip());
    if (mismatch >= 0) {
      add(value.substring(mismatch));
    }
  }

  String get(String field) {
    return fields.getOrDefault(field, "");
  }

  /** A coded field, as it is compared. */
  String code(String field) {
    return ReportTerms.plain(get(field));
  }
}
