package dev.stemma.format.table.source;

import static java.util.Objects.requireNonNullElse;

import com.ctc.wstx.stax.WstxInputFactory;
import dev.stemma.model.InputLimit;
import java.io.IOException;
import java.io.InputStream;
import java.io.Reader;
import javax.xml.stream.XMLInputFactory;
import javax.xml.stream.XMLStreamConstants;
import javax.xml.stream.XMLStreamException;
import javax.xml.stream.XMLStreamReader;
import org.jspecify.annotations.Nullable;

/** Reads XML, element by element, and follows no reference to anything outside it. */
public final class Xml {
  private static final XMLInputFactory FACTORY = factory();

  private final XMLStreamReader reader;
  private int depth;

  /** What to do at the start of an element. It may read that to its end, or leave it. */
  public interface Visitor {
    void visit(String element) throws XMLStreamException, IOException;
  }

  Xml(InputStream bytes) throws XMLStreamException {
    reader = FACTORY.createXMLStreamReader(bytes);
  }

  public Xml(Reader text) throws XMLStreamException {
    reader = FACTORY.createXMLStreamReader(text);
  }

  public int line() {
    return reader.getLocation().getLineNumber();
  }

  private static XMLInputFactory factory() {
    var factory = new WstxInputFactory();
    factory.setProperty(XMLInputFactory.SUPPORT_DTD, false);
    factory.setProperty(XMLInputFactory.IS_SUPPORTING_EXTERNAL_ENTITIES, false);
    factory.getConfig().setMaxTextLength((int) InputLimit.TEXT_LENGTH.value());
    return factory;
  }

  /** Visits all that lies within the current element, at any depth. */
  public void within(Visitor elements) throws XMLStreamException, IOException {
    within(elements, null);
  }

  /** The same, and gathers the text that the visitor leaves. */
  public void within(Visitor elements, @Nullable StringBuilder text)
      throws XMLStreamException, IOException {
    for (int start = depth; depth >= start && reader.hasNext(); ) {
      switch (reader.next()) {
        case XMLStreamConstants.START_ELEMENT -> {
          depth++;
          elements.visit(reader.getLocalName());
        }
        case XMLStreamConstants.END_ELEMENT -> depth--;
        case XMLStreamConstants.CHARACTERS, XMLStreamConstants.CDATA -> {
          if (text != null) {
            append(text, reader.getText());
          }
        }
        default -> {}
      }
    }
  }

  static void append(StringBuilder text, String more) throws XMLStreamException {
    if (!text.isEmpty() && text.length() + more.length() > InputLimit.TEXT_LENGTH.value()) {
      throw new XMLStreamException("A cell is too long");
    }
    text.append(more);
  }

  public void skip() throws XMLStreamException, IOException {
    within(element -> {});
  }

  /** Of an element that holds nothing else. */
  String text() throws XMLStreamException {
    depth--;
    return reader.getElementText();
  }

  /** Of the current element, in any namespace. Empty if it has none. */
  String attribute(String name) {
    return requireNonNullElse(reader.getAttributeValue(null, name), "");
  }

  int number(String name, int otherwise) {
    return attribute(name).isEmpty() ? otherwise : Integer.parseInt(attribute(name));
  }

  boolean flag(String name) {
    return attribute(name).equals("1") || attribute(name).equals("true");
  }
}
