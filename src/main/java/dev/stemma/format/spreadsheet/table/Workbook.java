package dev.stemma.format.spreadsheet.table;

import static java.util.stream.Collectors.toSet;

import dev.stemma.format.input.InputFile;
import dev.stemma.model.InputLimit;
import dev.stemma.model.InputRefusedException;
import java.io.IOException;
import java.io.InputStream;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.zip.ZipFile;
import javax.xml.parsers.ParserConfigurationException;
import org.apache.poi.ooxml.POIXMLTypeLoader;
import org.apache.poi.openxml4j.exceptions.OpenXML4JException;
import org.apache.poi.openxml4j.opc.OPCPackage;
import org.apache.poi.openxml4j.opc.PackageAccess;
import org.apache.poi.openxml4j.opc.PackageRelationshipTypes;
import org.apache.poi.openxml4j.util.ZipSecureFile;
import org.apache.poi.poifs.filesystem.FileMagic;
import org.apache.poi.util.XMLHelper;
import org.apache.poi.xssf.eventusermodel.ReadOnlySharedStringsTable;
import org.apache.poi.xssf.eventusermodel.XSSFReader;
import org.apache.poi.xssf.eventusermodel.XSSFSheetXMLHandler;
import org.apache.poi.xssf.model.StylesTable;
import org.apache.xmlbeans.XmlException;
import org.openxmlformats.schemas.spreadsheetml.x2006.main.CTSheet;
import org.openxmlformats.schemas.spreadsheetml.x2006.main.CTWorkbook;
import org.openxmlformats.schemas.spreadsheetml.x2006.main.STSheetState;
import org.openxmlformats.schemas.spreadsheetml.x2006.main.WorkbookDocument;
import org.xml.sax.SAXException;

/** Reads the sheets of an .xlsx file, with each cell as it is shown. A formula is never run. */
public final class Workbook {
  private static final long LARGEST_PART = 0xFFFFFFFFL;

  static {
    // A sound sheet may compress a thousand to one. What it unpacks to has a limit of its own.
    ZipSecureFile.setMinInflateRatio(0);
    ZipSecureFile.setMaxEntrySize(Math.min(LARGEST_PART, InputLimit.UNPACKED_BYTES.value()));
  }

  private Workbook() {}

  public static boolean isOne(InputFile file) {
    if (file.magic() != FileMagic.OOXML) {
      return false;
    }
    try (var zip = new ZipFile(file.path().toFile())) {
      return zip.getEntry("xl/workbook.xml") != null;
    } catch (IOException e) {
      return false;
    }
  }

  public static List<Sheet> read(InputFile file, int rowLimit) {
    OPCPackage archive = null;
    try {
      archive = OPCPackage.open(file.path().toFile(), PackageAccess.READ);
      if (!archive
          .getRelationshipsByType(PackageRelationshipTypes.STRICT_CORE_DOCUMENT)
          .isEmpty()) {
        throw InputRefusedException.of(
            file.name(),
            "This workbook is in Strict Open XML, which Stemma cannot read. Save it as a plain"
                + " Excel workbook, or as CSV.");
      }
      return sheetsOf(archive, file.name(), rowLimit);
    } catch (InputRefusedException refusal) {
      throw refusal;
    } catch (IOException
        | OpenXML4JException
        | SAXException
        | XmlException
        | ParserConfigurationException
        | RuntimeException e) {
      throw damaged(file);
    } finally {
      if (archive != null) {
        archive.revert();
      }
    }
  }

  static InputRefusedException damaged(InputFile file) {
    return InputRefusedException.of(
        file.name(),
        "This workbook cannot be read: it may be damaged or cut off. Open it and save it again, as"
            + " .xlsx or as CSV.");
  }

  private static List<Sheet> sheetsOf(OPCPackage archive, String file, int rowLimit)
      throws IOException,
          OpenXML4JException,
          SAXException,
          XmlException,
          ParserConfigurationException {
    var parts = new XSSFReader(archive);
    var strings = new ReadOnlySharedStringsTable(archive, false);
    StylesTable styles = parts.getStylesTable();
    Optional.ofNullable(styles).ifPresent(WorkbookCells::addEastAsianDates);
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
            new WorkbookCells(
                rowLimit, settings.isSetWorkbookPr() && settings.getWorkbookPr().getDate1904());
        var features =
            new SheetFeatures(
                XMLHelper.newXMLReader(),
                settings.isSetCalcPr() && settings.getCalcPr().getFullCalcOnLoad());
        features.setContentHandler(new XSSFSheetXMLHandler(styles, strings, cells, cells, false));
        List<Row> rows = cells.read(features, xml);
        String name = each.getSheetName();
        sheets.add(
            new Sheet(
                file,
                name,
                rows,
                features.merged(),
                hidden.contains(name),
                features.uncalculated()));
      }
    }
    return sheets;
  }
}
