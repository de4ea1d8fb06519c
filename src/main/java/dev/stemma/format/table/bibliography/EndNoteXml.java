package dev.stemma.format.table.bibliography;

import com.ctc.wstx.exc.WstxLazyException;
import dev.stemma.format.input.InputFile;
import dev.stemma.format.table.source.Xml;
import dev.stemma.model.InputRefusedException;
import dev.stemma.util.English;
import java.io.IOException;
import java.io.Reader;
import java.nio.charset.Charset;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.regex.Pattern;
import javax.xml.stream.XMLStreamException;

/** Reads EndNote's XML, whose fields are those of its RIS under other names. */
final class EndNoteXml {
  static final Pattern START = Pattern.compile("\\s*(<\\?xml[^>]*>\\s*)?<xml>\\s*<records>");

  private static final Map<String, String> TAGS =
      Map.ofEntries(
          Map.entry("title", "TI"),
          Map.entry("secondary-title", "T2"),
          Map.entry("full-title", "JO"),
          Map.entry("author", "AU"),
          Map.entry("year", "PY"),
          Map.entry("volume", "VL"),
          Map.entry("number", "IS"),
          Map.entry("pages", "SP"),
          Map.entry("electronic-resource-num", "DO"),
          Map.entry("url", "UR"),
          Map.entry("accession-num", "AN"),
          Map.entry("remote-database-name", "DB"),
          Map.entry("remote-database-provider", "DP"),
          Map.entry("notes", "N1"),
          Map.entry("work-type", "M3"),
          Map.entry("abstract", "AB"),
          Map.entry("custom2", "C2"),
          Map.entry("custom3", "C3"),
          Map.entry("custom5", "C5"));

  private EndNoteXml() {}

  static List<Reference> read(InputFile file, Charset encoding) throws IOException {
    List<Reference> entries = new ArrayList<>();
    try (Reader text = file.roughText(encoding)) {
      var xml = new Xml(text);
      xml.within(
          element -> {
            if (element.equals("record")) {
              entries.add(entry(xml));
            }
          });
    } catch (XMLStreamException | WstxLazyException e) {
      throw InputRefusedException.of(
          file.name(),
          "This XML is damaged or cut off after %s. Export it again."
              .formatted(English.count(entries.size(), "record")));
    }
    return entries;
  }

  private static Reference entry(Xml xml) throws XMLStreamException, IOException {
    var entry = new TaggedEntry(xml.line(), true);
    xml.within(
        element -> {
          String tag = TAGS.get(element);
          if (tag != null) {
            var value = new StringBuilder();
            xml.within(style -> {}, value);
            entry.add(tag, value.toString().replace('\r', '\n'));
          } else if (element.endsWith("-authors")) {
            // Editors and translators.
            xml.skip();
          }
        });
    return entry.read("");
  }
}
