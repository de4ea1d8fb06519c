package dev.stemma.format.spreadsheet.table;

import static java.nio.charset.StandardCharsets.UTF_8;

import com.github.miachm.sods.OdsOptionParameters;
import com.github.miachm.sods.Range;
import com.github.miachm.sods.SpreadSheet;
import dev.stemma.format.input.InputFile;
import java.io.IOException;
import java.time.LocalDateTime;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import java.util.logging.Level;
import java.util.logging.Logger;
import java.util.stream.Stream;
import java.util.zip.ZipEntry;
import java.util.zip.ZipFile;
import org.apache.commons.lang3.stream.Streams;
import org.apache.poi.poifs.filesystem.FileMagic;
import org.apache.poi.ss.util.CellRangeAddress;
import org.jspecify.annotations.Nullable;

/**
 * Reads the sheets of an .ods file. A number or a date is what the cell holds, however it is shown.
 */
public final class OpenDocument {
  private static final String TYPE = "application/vnd.oasis.opendocument.spreadsheet";

  private OpenDocument() {}

  public static boolean isOne(InputFile file) {
    if (file.magic() != FileMagic.OOXML) {
      return false;
    }
    try (var zip = new ZipFile(file.path().toFile())) {
      ZipEntry type = zip.getEntry("mimetype");
      return type != null
          && new String(zip.getInputStream(type).readNBytes(TYPE.length()), UTF_8).equals(TYPE);
    } catch (IOException e) {
      return false;
    }
  }

  public static List<Sheet> read(InputFile file) {
    // The library would log the text of cells.
    Logger silent = Logger.getAnonymousLogger();
    silent.setLevel(Level.OFF);
    var options = new OdsOptionParameters();
    options.setLogger(silent);
    options.setLoadImages(false);
    options.setLoadGraphs(false);
    try {
      return new SpreadSheet(file.path().toFile(), options)
          .getSheets().stream().map(sheet -> sheetOf(file, sheet)).toList();
    } catch (IOException | RuntimeException e) {
      throw Workbook.damaged(file);
    }
  }

  private static Sheet sheetOf(InputFile file, com.github.miachm.sods.Sheet sheet) {
    List<Row> rows = new ArrayList<>();
    List<CellRangeAddress> merged = new ArrayList<>();
    if (sheet.getLastRow() > 0 && sheet.getLastColumn() > 0) {
      Range used = sheet.getRange(0, 0, sheet.getLastRow(), sheet.getLastColumn());
      Object[][] values = used.getValues();
      for (Range range : used.getMergedCells()) {
        var address =
            new CellRangeAddress(
                range.getRow(), range.getLastRow(), range.getColumn(), range.getLastColumn());
        merged.add(address);
        // As in .xlsx, only the first of merged cells is to hold their value.
        Streams.of(address)
            .skip(1)
            .filter(cell -> cell.getRow() < values.length && cell.getColumn() < values[0].length)
            .forEach(cell -> values[cell.getRow()][cell.getColumn()] = "");
      }
      for (int index = 0; index < values.length; index++) {
        rows.add(new Row(index + 1, Stream.of(values[index]).map(OpenDocument::text).toList()));
      }
      rows.removeIf(Row::isEmpty);
    }
    return new Sheet(file.name(), sheet.getName(), rows, merged, sheet.isHidden(), null);
  }

  private static String text(@Nullable Object value) {
    if (value instanceof Double number) {
      return WorkbookCells.digitsOf(number);
    }
    if (value instanceof LocalDateTime time && time.toLocalTime().toNanoOfDay() == 0) {
      return time.toLocalDate().toString();
    }
    return Row.clean(Objects.toString(value, ""));
  }
}
