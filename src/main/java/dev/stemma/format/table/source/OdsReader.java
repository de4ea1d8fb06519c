package dev.stemma.format.table.source;

import static java.util.Objects.requireNonNullElse;

import java.io.IOException;
import java.util.ArrayList;
import java.util.BitSet;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.zip.ZipEntry;
import java.util.zip.ZipFile;
import javax.xml.stream.XMLStreamException;
import org.apache.poi.ss.util.CellRangeAddress;
import org.jspecify.annotations.Nullable;

/**
 * Streams the content of an .ods file, which no library for Java does. A number or a date is what
 * the cell holds, however it is shown, unless zeros or letters are put before it.
 */
final class OdsReader {
  private final Xml xml;
  private final SheetWriter writer;
  private final Set<String> hiddenStyles = new HashSet<>();
  private final Set<String> struckStyles;

  /** The columns whose cells are struck out unless they have a style of their own. */
  private final BitSet struckColumns = new BitSet();

  private int row;
  private int column;
  private boolean struck;

  private OdsReader(Xml xml, SheetWriter writer, Set<String> struckStyles) {
    this.xml = xml;
    this.writer = writer;
    this.struckStyles = struckStyles;
  }

  /** The styles that have names come first, since those of cells may be based on them. */
  static void read(ZipFile file, SheetWriter writer) throws XMLStreamException, IOException {
    Set<String> struckStyles = new HashSet<>();
    ZipEntry named = file.getEntry("styles.xml");
    if (named != null) {
      new OdsReader(new Xml(file.getInputStream(named)), writer, struckStyles).readPart();
    }
    new OdsReader(new Xml(file.getInputStream(file.getEntry("content.xml"))), writer, struckStyles)
        .readPart();
  }

  private void readPart() throws XMLStreamException, IOException {
    xml.within(
        element -> {
          switch (element) {
            case "style" -> style();
            case "table" -> sheet();
            default -> {}
          }
        });
  }

  private void style() throws XMLStreamException, IOException {
    String name = xml.attribute("name");
    if (struckStyles.contains(xml.attribute("parent-style-name"))) {
      struckStyles.add(name);
    }
    xml.within(
        element -> {
          if (element.equals("table-properties") && xml.attribute("display").equals("false")) {
            hiddenStyles.add(name);
          } else if (!xml.attribute("text-line-through-style").matches("|none")) {
            struckStyles.add(name);
          }
        });
  }

  private void sheet() throws XMLStreamException, IOException {
    row = 0;
    column = 0;
    struckColumns.clear();
    try (SheetWriter.OneSheet sheet =
        writer.begin(xml.attribute("name"), hiddenStyles.contains(xml.attribute("style-name")))) {
      xml.within(
          element -> {
            switch (element) {
              case "table-column" -> columns(sheet);
              case "table-row" -> rows(sheet);
              case "shapes" -> xml.skip();
              default -> {}
            }
          });
    }
  }

  private void columns(SheetWriter.OneSheet sheet) {
    int end = Math.min(SheetWriter.MOST_COLUMNS, column + xml.number("number-columns-repeated", 1));
    if (isHidden()) {
      sheet.hideColumns(column, end);
    }
    struckColumns.set(column, end, struckStyles.contains(xml.attribute("default-cell-style-name")));
    column = end;
  }

  private boolean isHidden() {
    return !xml.attribute("visibility").matches("|visible");
  }

  private void rows(SheetWriter.OneSheet sheet) throws XMLStreamException, IOException {
    int times = xml.number("number-rows-repeated", 1);
    boolean hidden = isHidden();
    column = 0;
    xml.within(
        element -> {
          int repeats = xml.number("number-columns-repeated", 1);
          if (element.equals("table-cell")) {
            cells(sheet, repeats);
          } else {
            // What a merged cell covers is not shown.
            xml.skip();
          }
          column += repeats;
        });
    sheet.endRow(row, times, hidden);
    row += times;
  }

  private void cells(SheetWriter.OneSheet sheet, int repeats)
      throws XMLStreamException, IOException {
    int rows = xml.number("number-rows-spanned", 1);
    int columns = xml.number("number-columns-spanned", 1);
    if (rows > 1 || columns > 1) {
      sheet.merge(new CellRangeAddress(row, row + rows - 1, column, column + columns - 1));
    }
    String style = xml.attribute("style-name");
    String type = xml.attribute("value-type");
    String held =
        xml.attribute(
            switch (type) {
              case "date", "boolean" -> type + "-value";
              default -> "value";
            });
    boolean isFormula = !xml.attribute("formula").isEmpty();
    struck = false;
    String shown = paragraphs();
    if (isFormula && type.isEmpty() && shown == null) {
      sheet.formulaWithoutResult(row, column);
    }
    CellText text = textOf(type, held, requireNonNullElse(shown, ""));
    for (int at = column; at < column + repeats && !text.shown().isEmpty(); at++) {
      sheet.cell(
          at,
          text.struckIf(
              struck || (style.isEmpty() ? struckColumns.get(at) : struckStyles.contains(style))));
    }
  }

  private static CellText textOf(String type, String held, String shown) {
    return switch (type) {
      case "float" ->
          shown.matches("0\\d+|\\p{L}.*")
              ? CellText.of(shown)
              : CellText.of(Double.parseDouble(held));
      case "date" -> CellText.ofDate(held);
      case "boolean" -> CellText.of(held);
      default -> CellText.of(shown);
    };
  }

  /** Null if the cell has none. */
  private @Nullable String paragraphs() throws XMLStreamException, IOException {
    List<String> lines = new ArrayList<>(1);
    xml.within(
        child -> {
          if (child.equals("p")) {
            lines.add(paragraph());
          } else {
            // Such as a comment, or a picture.
            xml.skip();
          }
        });
    return lines.isEmpty() ? null : String.join("\n", lines);
  }

  private String paragraph() throws XMLStreamException, IOException {
    var text = new StringBuilder();
    xml.within(
        element -> {
          switch (element) {
            case "s" -> Xml.append(text, " ".repeat(Math.min(xml.number("c", 1), Short.MAX_VALUE)));
            case "tab" -> text.append('\t');
            case "line-break" -> text.append('\n');
            default -> struck |= struckStyles.contains(xml.attribute("style-name"));
          }
        },
        text);
    return text.toString();
  }
}
