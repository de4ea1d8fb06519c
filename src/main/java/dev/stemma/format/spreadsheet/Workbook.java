package dev.stemma.format.spreadsheet;

import static java.util.Objects.requireNonNullElse;
import static java.util.stream.Collectors.toSet;

import dev.stemma.format.CandidateFile;
import dev.stemma.format.InputFile;
import dev.stemma.model.InputRefusedException;
import java.io.IOException;
import java.io.InputStream;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Set;
import java.util.zip.ZipFile;
import javax.xml.parsers.ParserConfigurationException;
import org.apache.poi.ooxml.POIXMLTypeLoader;
import org.apache.poi.openxml4j.exceptions.OpenXML4JException;
import org.apache.poi.openxml4j.opc.OPCPackage;
import org.apache.poi.openxml4j.opc.PackageAccess;
import org.apache.poi.poifs.filesystem.FileMagic;
import org.apache.poi.ss.usermodel.DataFormatter;
import org.apache.poi.ss.usermodel.DateUtil;
import org.apache.poi.ss.util.CellReference;
import org.apache.poi.util.XMLHelper;
import org.apache.poi.xssf.eventusermodel.ReadOnlySharedStringsTable;
import org.apache.poi.xssf.eventusermodel.XSSFReader;
import org.apache.poi.xssf.eventusermodel.XSSFSheetXMLHandler;
import org.apache.poi.xssf.model.StylesTable;
import org.apache.poi.xssf.usermodel.XSSFComment;
import org.apache.xmlbeans.XmlException;
import org.jspecify.annotations.Nullable;
import org.openxmlformats.schemas.spreadsheetml.x2006.main.CTSheet;
import org.openxmlformats.schemas.spreadsheetml.x2006.main.CTWorkbook;
import org.openxmlformats.schemas.spreadsheetml.x2006.main.STSheetState;
import org.openxmlformats.schemas.spreadsheetml.x2006.main.WorkbookDocument;
import org.xml.sax.InputSource;
import org.xml.sax.SAXException;
import org.xml.sax.XMLReader;

/** Streams the sheets of an .xlsx file, with each cell as it is shown. A formula is never run. */
final class Workbook {
  private Workbook() {}

  static boolean isOne(CandidateFile candidateFile) {
    if (candidateFile.file().magic() != FileMagic.OOXML) {
      return false;
    }
    try (var zip = new ZipFile(candidateFile.file().path().toFile())) {
      return zip.getEntry("xl/workbook.xml") != null;
    } catch (IOException e) {
      return false;
    }
  }

  static List<Sheet> read(InputFile file, int rowLimit) {
    OPCPackage archive = null;
    try {
      archive = OPCPackage.open(file.path().toFile(), PackageAccess.READ);
      var parts = new XSSFReader(archive);
      var strings = new ReadOnlySharedStringsTable(archive, false);
      StylesTable styles = parts.getStylesTable();
      CTWorkbook settings;
      try (InputStream xml = parts.getWorkbookData()) {
        settings =
            WorkbookDocument.Factory.parse(xml, POIXMLTypeLoader.DEFAULT_XML_OPTIONS).getWorkbook();
      }
      Set<String> hidden =
          settings.getSheets().getSheetList().stream()
              .filter(sheet -> !sheet.getState().equals(STSheetState.VISIBLE))
              .map(CTSheet::getName)
              .collect(toSet());
      List<Sheet> sheets = new ArrayList<>();
      for (XSSFReader.SheetIterator each = parts.getSheetIterator(); each.hasNext(); ) {
        try (InputStream xml = each.next()) {
          var cells =
              new Cells(
                  rowLimit, settings.isSetWorkbookPr() && settings.getWorkbookPr().getDate1904());
          XMLReader parser = XMLHelper.newXMLReader();
          var features =
              new SheetFeatures(
                  parser, settings.isSetCalcPr() && settings.getCalcPr().getFullCalcOnLoad());
          features.setContentHandler(new XSSFSheetXMLHandler(styles, strings, cells, cells, false));
          cells.fill(features, xml);
          var sheet =
              new Sheet(
                  file.name(),
                  each.getSheetName(),
                  cells.rows,
                  features.merged(),
                  hidden.contains(each.getSheetName()));
          features.refuseUncalculated(sheet);
          sheets.add(sheet);
        }
      }
      return sheets;
    } catch (InputRefusedException refusal) {
      throw refusal;
    } catch (IOException
        | OpenXML4JException
        | SAXException
        | XmlException
        | ParserConfigurationException
        | RuntimeException e) {
      throw InputRefusedException.of(
          file.name(),
          "This workbook cannot be read: it may be damaged or cut off. Open it and save it again,"
              + " as .xlsx or as CSV.");
    } finally {
      if (archive != null) {
        archive.revert();
      }
    }
  }

  /**
   * Is asked to format each number just before it is given the cell, and so learns which are dates.
   */
  private static final class Cells extends DataFormatter
      implements XSSFSheetXMLHandler.SheetContentsHandler {
    private final List<Sheet.Row> rows = new ArrayList<>();
    private final int rowLimit;
    private final boolean from1904;
    private final List<String> cells = new ArrayList<>();
    private final Map<Integer, String> dates = new HashMap<>();
    private @Nullable String date;

    /** The only way to stop a SAX parser. */
    private static final class Enough extends RuntimeException {}

    Cells(int rowLimit, boolean from1904) {
      super(Locale.US);
      this.rowLimit = rowLimit;
      this.from1904 = from1904;
    }

    void fill(XMLReader parser, InputStream xml) throws IOException, SAXException {
      try {
        parser.parse(new InputSource(xml));
      } catch (Enough e) {
        // The rows that were asked for are there.
      }
    }

    @Override
    public String formatRawCellContents(double value, int formatIndex, String format) {
      if (DateUtil.isADateFormat(formatIndex, format) && DateUtil.isValidExcelDate(value)) {
        // A cell that shows only a month says no more than that.
        String shown = format.replaceAll("\\[[^]]*]|\"[^\"]*\"", "").toLowerCase(Locale.ROOT);
        date =
            DateUtil.getLocalDateTime(value, from1904)
                .toLocalDate()
                .toString()
                .substring(0, shown.contains("d") ? 10 : shown.contains("m") ? 7 : 4);
      } else if (format.equalsIgnoreCase("General")
          && value == Math.rint(value)
          && Math.abs(value) < 1e15) {
        // A long number would be rounded for a narrow column, and two ids might become one.
        return String.valueOf((long) value);
      }
      return formatRawCellContents(value, formatIndex, format, from1904);
    }

    @Override
    public void startRow(int index) {
      cells.clear();
      dates.clear();
    }

    @Override
    public void cell(
        @Nullable String reference, @Nullable String shown, @Nullable XSSFComment comment) {
      int column = reference == null ? cells.size() : new CellReference(reference).getCol();
      while (cells.size() < column) {
        cells.add("");
      }
      if (date != null) {
        dates.put(cells.size(), date);
        date = null;
      }
      cells.add(Sheet.clean(requireNonNullElse(shown, "")));
    }

    @Override
    public void endRow(int index) {
      if (cells.stream().anyMatch(cell -> !cell.isEmpty())) {
        rows.add(new Sheet.Row(index + 1, List.copyOf(cells), Map.copyOf(dates)));
      }
      if (rows.size() >= rowLimit) {
        throw new Enough();
      }
    }
  }
}
