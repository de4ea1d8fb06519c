package dev.stemma.format.spreadsheet;

import static java.nio.charset.StandardCharsets.ISO_8859_1;
import static java.util.stream.Collectors.counting;
import static java.util.stream.Collectors.groupingBy;

import com.fasterxml.jackson.databind.JsonNode;
import dev.stemma.format.CandidateFile;
import dev.stemma.format.DocumentFormat;
import dev.stemma.format.Format;
import dev.stemma.format.InputDocument;
import dev.stemma.format.InputErrors;
import dev.stemma.format.InputFile;
import dev.stemma.format.RecordSink;
import dev.stemma.format.view.Cell;
import dev.stemma.format.view.Lookup;
import dev.stemma.format.view.Section;
import dev.stemma.format.view.Table;
import dev.stemma.model.InputRefusedException;
import dev.stemma.model.Kind;
import dev.stemma.model.Ref;
import dev.stemma.model.Vocabulary;
import dev.stemma.util.TextUtils;
import java.util.EnumSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import org.apache.commons.io.function.Uncheck;
import org.apache.commons.lang3.StringUtils;
import org.apache.poi.poifs.filesystem.FileMagic;

/** Spreadsheets of who rests on whom. */
public final class Spreadsheet implements Format {
  private static final String FORMAT = "spreadsheet";
  private static final String ITEM_SHEET = "item_sheet";
  private static final String LAYOUTS =
      "Stemma reads a link list, with columns headed `from` and `to`, or a citation matrix, with a"
          + " row for each study, a column for each review, and 1, 0 or NA in its cells; other"
          + " marks are not known. The start page has a template for each.";

  @Override
  public String family() {
    return FORMAT;
  }

  @Override
  public String description() {
    return "spreadsheets with `from` and `to` columns, and citation matrices";
  }

  @Override
  public List<Kind> kinds() {
    return List.of(Items.ITEM, Items.OVERVIEW);
  }

  @Override
  public Vocabulary vocabulary() {
    return Vocabulary.of(
        kinds(),
        Map.of(
            Vocabulary.Field.TOO_LATE, "notApplicable", Vocabulary.Field.EMPTY, "includesNothing"));
  }

  @Override
  public List<DocumentFormat> documentFormats() {
    return List.of(
        new DocumentFormat(FORMAT, "spreadsheet", kinds()),
        new DocumentFormat(ITEM_SHEET, "item sheet", List.of(Items.ITEM)));
  }

  @Override
  public Optional<InputDocument> recognise(CandidateFile candidateFile) {
    boolean workbook = Workbook.isOne(candidateFile);
    if (!workbook && !mayBeDelimited(candidateFile)) {
      return Optional.empty();
    }
    return sheetsOf(candidateFile.file(), workbook, Layout.ROWS_NEEDED).stream()
        .flatMap(sheet -> Layout.of(sheet).stream())
        .map(layout -> layout.type() == Layout.Type.ITEMS ? ITEM_SHEET : FORMAT)
        .reduce((one, other) -> one.equals(other) ? one : FORMAT)
        .map(candidateFile::as);
  }

  @Override
  public boolean standsAlone(InputDocument document) {
    return document.format().equals(FORMAT);
  }

  /** A Markdown table has bars for separators, and is part of some other text. */
  private static boolean mayBeDelimited(CandidateFile candidateFile) {
    return !candidateFile.start().isBlank()
        && !candidateFile.json().isJson()
        && !candidateFile.start().matches("(?s).*\\n\\|[ :]*---.*");
  }

  private static List<Sheet> sheetsOf(InputFile file, boolean workbook, int rowLimit) {
    return workbook
        ? Workbook.read(file, rowLimit)
        : Delimited.read(file, rowLimit).stream().toList();
  }

  @Override
  public Optional<String> explain(CandidateFile candidateFile) {
    if (candidateFile.file().magic() == FileMagic.OLE2) {
      return Optional.of(
          "This is an .xls workbook, or one with a password, or another older Office file. Save it"
              + " as .xlsx without a password, or as CSV.");
    }
    if (candidateFile.file().magic() == FileMagic.OOXML
        && new String(candidateFile.file().head(), ISO_8859_1)
            .contains("opendocument.spreadsheet")) {
      return Optional.of("This is an OpenDocument spreadsheet. Save it as .xlsx or as CSV.");
    }
    boolean workbook = Workbook.isOne(candidateFile);
    if (!workbook && !mayBeDelimited(candidateFile)) {
      return Optional.empty();
    }
    List<Sheet> sheets =
        workbook
            ? Workbook.read(candidateFile.file(), Layout.ROWS_NEEDED)
            : List.of(Delimited.glance(candidateFile.file()));
    return sheets.stream()
        .filter(sheet -> workbook || looksLikeATable(sheet))
        .flatMap(
            sheet ->
                sheet.rows().stream()
                    .filter(row -> row.filled().count() > 1)
                    .limit(1)
                    .map(
                        row ->
                            "%s %d has the headers %s."
                                .formatted(
                                    workbook
                                        ? "In the sheet " + TextUtils.quote(sheet.name()) + ", row"
                                        : "Row",
                                    row.number(),
                                    TextUtils.some(
                                        row.filled()
                                            .mapToObj(column -> TextUtils.quote(row.cell(column)))
                                            .toList(),
                                        row.filled().count(),
                                        6))))
        .findFirst()
        .or(() -> workbook ? Optional.of("This workbook has no table.") : Optional.empty())
        .map(found -> found + " " + LAYOUTS);
  }

  private static boolean looksLikeATable(Sheet sheet) {
    Map<Integer, Long> widths =
        sheet.rows().stream().collect(groupingBy(row -> row.cells().size(), counting()));
    return widths.entrySet().stream()
        .anyMatch(width -> width.getKey() > 1 && 3 * width.getValue() >= 2L * sheet.rows().size());
  }

  @Override
  public void read(List<InputDocument> documents, RecordSink sink, InputErrors errors) {
    var items = new Items();
    Set<Layout.Type> found = EnumSet.noneOf(Layout.Type.class);
    for (InputDocument document : documents) {
      InputFile file = document.file();
      boolean workbook = file.whyNotText().isPresent();
      if (!workbook && !Uncheck.get(file::isUnicode)) {
        sink.notice(
            file,
            "This file is not Unicode, and was read as Windows-1252. If letters look wrong, save it"
                + " as CSV UTF-8.");
      }
      for (Sheet sheet : sheetsOf(file, workbook, Integer.MAX_VALUE)) {
        sheet.refuseLongCells(errors);
        Optional<Layout> layout = Layout.of(sheet);
        if (layout.isPresent()) {
          layout.get().refuseMergedCells(errors);
          if (!found.add(layout.get().type()) && layout.get().type() == Layout.Type.MATRIX) {
            sink.notice(
                file,
                "This has a further citation matrix, which was pooled with the first. For an"
                    + " overlap of its own, import it by itself.");
          }
          switch (layout.get().type()) {
            case LINKS -> LinkList.read(layout.get(), items, sink, errors);
            case ITEMS -> ItemSheet.read(layout.get(), items, sink, errors);
            case MATRIX -> CitationMatrix.read(layout.get(), items, sink, errors);
          }
        } else if (!sheet.rows().isEmpty()) {
          sink.notice(
              file,
              "The sheet "
                  + TextUtils.quote(sheet.name())
                  + (sheet.hidden()
                      ? " is hidden"
                      : " is no link list, item sheet or citation matrix")
                  + ", and was skipped.");
        }
      }
    }
    if (!found.contains(Layout.Type.LINKS) && !found.contains(Layout.Type.MATRIX)) {
      throw InputRefusedException.of(
          documents.get(0).file().name(),
          "With its `id` column this describes items, but no links came with it. " + LAYOUTS);
    }
    errors.refuseIfAny();
    items.sendTo(sink);
  }

  /** An input error's column is a cell, not a character, and its message quotes that cell. */
  @Override
  public boolean showsExcerpts() {
    return false;
  }

  @Override
  public Optional<Ref> frontRecord() {
    return Optional.of(Items.OVERVIEW.ref(Items.OVERVIEW.name()));
  }

  @Override
  public List<Section> describe(Ref record, JsonNode body, Lookup lookup) {
    var about = new Section("From the item sheet").fact("Date", body.path("date"));
    body.path("columns")
        .properties()
        .forEach(column -> about.fact(StringUtils.capitalize(column.getKey()), column.getValue()));
    var table = new Table("Relation", "To", "Other columns");
    for (JsonNode link : body.path("links")) {
      String to = link.path(1).asText();
      table.row(
          List.of(
              List.of(Cell.of(link.path(0))),
              List.of(Cell.to(Items.ITEM.ref(to), to)),
              link.valueStream().skip(2).map(Cell::of).toList()));
    }
    body.path("not_applicable")
        .forEach(
            study ->
                table.row(
                    Cell.toned("came before", Cell.Tone.ASIDE),
                    Cell.to(Items.ITEM.ref(study.asText()), study.asText()),
                    Cell.of("NA")));
    return List.of(about, new Section("Its links").table(table).asDetail());
  }

  @Override
  public Optional<OverlapTerms> overlapTerms(Ref record) {
    return frontRecord()
        .filter(record::equals)
        .map(overview -> new OverlapTerms("review", "reviews", "study", "studies"));
  }

  @Override
  public List<Starter> starters() {
    return List.of(
        new Starter(
            "Link list",
            "Who cites whom: a row for each link, under `from`, `relation` and `to`.",
            "link-list.csv"),
        new Starter(
            "Citation matrix",
            "Reviews and their studies: a row for each study and a column for each review, with 1,"
                + " 0 or NA.",
            "citation-matrix.csv"));
  }
}
