package dev.stemma.format.table.source;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.stemma.format.input.InputFile;
import dev.stemma.model.InputRefusedException;
import dev.stemma.util.Problem;
import java.io.IOException;
import java.util.List;
import java.util.concurrent.CancellationException;
import java.util.zip.ZipEntry;
import java.util.zip.ZipFile;
import javax.xml.stream.XMLStreamException;
import org.apache.poi.openxml4j.exceptions.OpenXML4JException;
import org.apache.poi.poifs.filesystem.FileMagic;
import org.apache.xmlbeans.XmlException;

/** Opens an .xlsx or an .ods file as its sheets. A formula is never run. */
public final class Workbook {
  private static final String OPEN_DOCUMENT = "application/vnd.oasis.opendocument.spreadsheet";

  private Workbook() {}

  public static boolean isOne(InputFile file) {
    if (file.magic() != FileMagic.OOXML) {
      return false;
    }
    try (var zip = new ZipFile(file.path().toFile())) {
      return zip.getEntry("xl/workbook.xml") != null || isOpenDocument(zip);
    } catch (IOException e) {
      return false;
    }
  }

  private static boolean isOpenDocument(ZipFile zip) throws IOException {
    ZipEntry type = zip.getEntry("mimetype");
    return type != null
        && new String(zip.getInputStream(type).readNBytes(OPEN_DOCUMENT.length()), UTF_8)
            .equals(OPEN_DOCUMENT);
  }

  public static List<Sheet> sheetsOf(InputFile file) {
    return file.known().get(Workbook.class, () -> unpack(file)).stream()
        .map(content -> new Sheet(file, content, List.of()))
        .toList();
  }

  private static List<Sheet.Unpacked> unpack(InputFile file) {
    try (var zip = new ZipFile(file.path().toFile());
        var writer = new SheetWriter(file)) {
      if (isOpenDocument(zip)) {
        OdsReader.read(zip, writer);
      } else {
        XlsxReader.read(file, writer);
      }
      return writer.sheets();
    } catch (Problem | CancellationException stopped) {
      throw stopped;
    } catch (IOException
        | XMLStreamException
        | OpenXML4JException
        | XmlException
        | RuntimeException e) {
      throw InputRefusedException.of(
          file.name(),
          "This workbook cannot be read: it may be damaged or cut off. Open it and save it again,"
              + " as .xlsx or as CSV.");
    }
  }
}
