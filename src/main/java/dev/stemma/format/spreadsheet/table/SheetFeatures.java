package dev.stemma.format.spreadsheet.table;

import static java.util.Objects.requireNonNullElse;

import java.util.ArrayList;
import java.util.List;
import org.apache.poi.ss.util.CellRangeAddress;
import org.apache.poi.ss.util.CellReference;
import org.jspecify.annotations.Nullable;
import org.xml.sax.Attributes;
import org.xml.sax.SAXException;
import org.xml.sax.XMLReader;
import org.xml.sax.helpers.XMLFilterImpl;

/**
 * Notes in a sheet's XML what would make a cell look otherwise than it is read: merging, and
 * formulas without a result.
 */
final class SheetFeatures extends XMLFilterImpl {
  private final boolean resultsAreStandIns;
  private final List<CellRangeAddress> merged = new ArrayList<>();
  private String cell = "A1";
  private boolean isText;
  private boolean awaitsResult;
  private boolean inResult;
  private @Nullable String uncalculated;

  /** A program that writes formulas without running them may save 0 for each, and says so. */
  SheetFeatures(XMLReader parser, boolean resultsAreStandIns) {
    super(parser);
    this.resultsAreStandIns = resultsAreStandIns;
  }

  @Override
  public void startElement(String uri, String name, String qualified, Attributes attributes)
      throws SAXException {
    inResult = name.equals("v");
    switch (name) {
      case "c" -> {
        cell = requireNonNullElse(attributes.getValue("r"), cell);
        isText = "str".equals(attributes.getValue("t"));
        awaitsResult = false;
      }
      case "f" -> awaitsResult = resultsAreStandIns || !isText;
      case "mergeCell" -> merged.add(CellRangeAddress.valueOf(attributes.getValue("ref")));
      default -> {}
    }
    super.startElement(uri, name, qualified, attributes);
  }

  @Override
  public void characters(char[] text, int start, int length) throws SAXException {
    awaitsResult &= resultsAreStandIns || !inResult;
    super.characters(text, start, length);
  }

  @Override
  public void endElement(String uri, String name, String qualified) throws SAXException {
    inResult = false;
    if (name.equals("c") && awaitsResult && uncalculated == null) {
      uncalculated = cell;
    }
    super.endElement(uri, name, qualified);
  }

  List<CellRangeAddress> merged() {
    return merged;
  }

  @Nullable CellReference uncalculated() {
    return uncalculated == null ? null : new CellReference(uncalculated);
  }
}
