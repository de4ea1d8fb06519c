package dev.stemma.format.table.source;

import static java.util.Objects.requireNonNullElse;
import static java.util.stream.Collectors.toSet;

import dev.stemma.format.input.InputFile;
import dev.stemma.model.InputLimit;
import dev.stemma.model.InputRefusedException;
import java.io.IOException;
import java.io.InputStream;
import java.util.Set;
import javax.xml.stream.XMLStreamException;
import org.apache.commons.lang3.StringUtils;
import org.apache.poi.ooxml.POIXMLTypeLoader;
import org.apache.poi.openxml4j.exceptions.OpenXML4JException;
import org.apache.poi.openxml4j.opc.OPCPackage;
import org.apache.poi.openxml4j.opc.PackageAccess;
import org.apache.poi.openxml4j.opc.PackageRelationshipTypes;
import org.apache.poi.openxml4j.util.ZipSecureFile;
import org.apache.poi.ss.util.CellRangeAddress;
import org.apache.poi.ss.util.CellReference;
import org.apache.poi.xssf.eventusermodel.XSSFReader;
import org.apache.xmlbeans.XmlException;
import org.jspecify.annotations.Nullable;
import org.openxmlformats.schemas.spreadsheetml.x2006.main.CTSheet;
import org.openxmlformats.schemas.spreadsheetml.x2006.main.CTWorkbook;
import org.openxmlformats.schemas.spreadsheetml.x2006.main.STSheetState;
import org.openxmlformats.schemas.spreadsheetml.x2006.main.WorkbookDocument;

/**
 * Streams the sheets of an .xlsx file, with each cell as it is shown. POI finds the parts and
 * formats the numbers. Its own reader of sheets holds all texts in memory, and tells nothing of
 * what is hidden or struck out.
 */
final class XlsxReader {
  private static final long LARGEST_PART = 0xFFFFFFFFL;

  static {
    // A sound sheet may compress a thousand to one. What it unpacks to has a limit of its own.
    ZipSecureFile.setMinInflateRatio(0);
    ZipSecureFile.setMaxEntrySize(Math.min(LARGEST_PART, InputLimit.UNPACKED_BYTES.value()));
  }

  private final Xml xml;
  private final Shared shared;
  private final SheetWriter.OneSheet sheet;
  private int row = -1;
  private int column;
  private @Nullable CellText value;
  private boolean isFormula;

  /** A program that writes formulas without running them may save 0 for each, and says so. */
  private record Shared(SharedTexts texts, CellStyles styles, boolean resultsAreStandIns) {}

  private XlsxReader(Xml xml, Shared shared, SheetWriter.OneSheet sheet) {
    this.xml = xml;
    this.shared = shared;
    this.sheet = sheet;
  }

  static void read(InputFile file, SheetWriter writer)
      throws IOException, OpenXML4JException, XmlException, XMLStreamException {
    OPCPackage archive = OPCPackage.open(file.path().toFile(), PackageAccess.READ);
    try {
      if (!archive
          .getRelationshipsByType(PackageRelationshipTypes.STRICT_CORE_DOCUMENT)
          .isEmpty()) {
        throw InputRefusedException.of(
            file.name(),
            "This workbook is in Strict Open XML, which Stemma cannot read. Save it as a plain"
                + " Excel workbook, or as CSV.");
      }
      read(new XSSFReader(archive), writer);
    } finally {
      archive.revert();
    }
  }

  private static void read(XSSFReader parts, SheetWriter writer)
      throws IOException, OpenXML4JException, XmlException, XMLStreamException {
    CTWorkbook settings;
    try (InputStream part = parts.getWorkbookData()) {
      settings =
          WorkbookDocument.Factory.parse(part, POIXMLTypeLoader.DEFAULT_XML_OPTIONS).getWorkbook();
    }
    Set<String> hidden =
        settings.getSheets().getSheetList().stream()
            .filter(sheet -> !sheet.getState().equals(STSheetState.VISIBLE))
            .map(CTSheet::getName)
            .collect(toSet());
    try (InputStream textPart = parts.getSharedStringsData();
        var texts = new SharedTexts(textPart, writer.folder())) {
      var shared =
          new Shared(
              texts,
              new CellStyles(
                  parts.getStylesTable(),
                  settings.isSetWorkbookPr() && settings.getWorkbookPr().getDate1904()),
              settings.isSetCalcPr() && settings.getCalcPr().getFullCalcOnLoad());
      for (XSSFReader.SheetIterator each = parts.getSheetIterator(); each.hasNext(); ) {
        try (InputStream part = each.next();
            SheetWriter.OneSheet sheet =
                writer.begin(each.getSheetName(), hidden.contains(each.getSheetName()))) {
          new XlsxReader(new Xml(part), shared, sheet).readSheet();
        }
      }
    }
  }

  private void readSheet() throws XMLStreamException, IOException {
    xml.within(
        element -> {
          switch (element) {
            case "col" -> {
              if (xml.flag("hidden")) {
                sheet.hideColumns(xml.number("min", 1) - 1, xml.number("max", 1));
              }
            }
            case "sheetData" -> xml.within(each -> readRow());
            case "mergeCell" -> sheet.merge(CellRangeAddress.valueOf(xml.attribute("ref")));
            default -> {}
          }
        });
  }

  private void readRow() throws XMLStreamException, IOException {
    row = xml.number("r", row + 2) - 1;
    column = -1;
    boolean hidden = xml.flag("hidden");
    xml.within(
        element -> {
          if (element.equals("c")) {
            readCell();
          }
        });
    sheet.endRow(row, 1, hidden);
  }

  private void readCell() throws XMLStreamException, IOException {
    String letters = StringUtils.stripEnd(xml.attribute("r"), "0123456789");
    column = letters.isEmpty() ? column + 1 : CellReference.convertColStringToIndex(letters);
    String type = xml.attribute("t");
    int style = xml.number("s", 0);
    value = null;
    isFormula = false;
    xml.within(
        element -> {
          switch (element) {
            case "f" -> isFormula = true;
            case "v" -> value = valueOf(xml.text(), type, style);
            case "is" -> value = SharedTexts.richText(xml);
            default -> {}
          }
        });
    if (isFormula && (shared.resultsAreStandIns() || (value == null && !type.equals("str")))) {
      sheet.formulaWithoutResult(row, column);
    }
    sheet.cell(
        column,
        requireNonNullElse(value, CellText.EMPTY).struckIf(shared.styles().isStruck(style)));
  }

  private @Nullable CellText valueOf(String saved, String type, int style) throws IOException {
    if (saved.isEmpty()) {
      return null;
    }
    return switch (type) {
      case "s" -> shared.texts().get(Integer.parseInt(saved));
      case "b" -> CellText.of(saved.equals("0") ? "FALSE" : "TRUE");
      case "d" -> CellText.ofDate(saved);
      case "e", "str", "inlineStr" -> CellText.of(SharedTexts.unescaped(saved));
      default -> shared.styles().show(Double.parseDouble(saved), style);
    };
  }
}
