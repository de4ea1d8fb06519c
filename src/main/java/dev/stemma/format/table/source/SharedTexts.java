package dev.stemma.format.table.source;

import dev.stemma.util.Cancellation;
import java.io.Closeable;
import java.io.IOException;
import java.io.InputStream;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import javax.xml.stream.XMLStreamException;
import org.apache.commons.lang3.mutable.MutableBoolean;
import org.apache.lucene.store.Directory;
import org.apache.lucene.store.IOContext;
import org.apache.lucene.store.IndexInput;
import org.apache.lucene.store.IndexOutput;
import org.apache.lucene.util.packed.PackedInts;
import org.apache.lucene.util.packed.PackedLongValues;
import org.jspecify.annotations.Nullable;

/** The texts to which an .xlsx file's cells refer by number. All but the first stay on disk. */
final class SharedTexts implements Closeable {
  /** Texts are numbered as they first occur, so those that keep recurring come early. */
  private static final int CHARACTERS_IN_MEMORY = 1 << 20;

  private static final Pattern ESCAPE = Pattern.compile("_x(\\p{XDigit}{4})_");

  private final List<CellText> first = new ArrayList<>();
  private final PackedLongValues offsets;
  private final IndexInput rest;
  private long characters;

  /** {@code part} is null for a workbook that has none. */
  SharedTexts(@Nullable InputStream part, Directory folder) throws XMLStreamException, IOException {
    PackedLongValues.Builder starts = PackedLongValues.monotonicBuilder(PackedInts.COMPACT);
    try (IndexOutput out = folder.createOutput("texts", IOContext.DEFAULT)) {
      if (part != null) {
        var xml = new Xml(part);
        xml.within(
            element -> {
              if (element.equals("si")) {
                add(richText(xml), starts, out);
              }
            });
      }
    }
    offsets = starts.build();
    rest = folder.openInput("texts", IOContext.DEFAULT);
  }

  private void add(CellText text, PackedLongValues.Builder starts, IndexOutput out)
      throws IOException {
    Cancellation.check();
    characters += text.shown().length() + 1;
    if (characters < CHARACTERS_IN_MEMORY) {
      first.add(text);
    } else {
      starts.add(out.getFilePointer());
      out.writeString(text.shown());
      out.writeByte((byte) (text.struck() ? 1 : 0));
    }
  }

  CellText get(int number) throws IOException {
    if (number < first.size()) {
      return first.get(number);
    }
    rest.seek(offsets.get(Objects.checkIndex(number - first.size(), offsets.size())));
    return CellText.of(rest.readString()).struckIf(rest.readByte() != 0);
  }

  /** Reads the runs of one text, here or within a cell. It counts as struck out if any run is. */
  static CellText richText(Xml xml) throws XMLStreamException, IOException {
    var text = new StringBuilder();
    var struck = new MutableBoolean();
    xml.within(
        element -> {
          switch (element) {
            case "t" -> Xml.append(text, xml.text());
            case "strike" ->
                struck.setValue(
                    struck.isTrue() || xml.attribute("val").isEmpty() || xml.flag("val"));
            // How it is pronounced.
            case "rPh" -> xml.skip();
            default -> {}
          }
        });
    return CellText.of(unescaped(text.toString())).struckIf(struck.isTrue());
  }

  static String unescaped(String text) {
    return text.contains("_x")
        ? ESCAPE
            .matcher(text)
            .replaceAll(
                code ->
                    Matcher.quoteReplacement(
                        Character.toString(Integer.parseInt(code.group(1), 16))))
        : text;
  }

  @Override
  public void close() throws IOException {
    rest.close();
  }
}
