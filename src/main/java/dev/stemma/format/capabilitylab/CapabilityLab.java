package dev.stemma.format.capabilitylab;

import dev.stemma.format.Faults;
import dev.stemma.format.Format;
import dev.stemma.format.InputDocument;
import dev.stemma.format.InputFile;
import dev.stemma.format.RecordSink;
import dev.stemma.format.StoredDocument;
import dev.stemma.format.json.JsonOutline;
import dev.stemma.model.Kind;
import java.io.IOException;
import java.io.Writer;
import java.util.List;
import java.util.Optional;

/** The Capability Lab family, whose documents refer to each other's records. */
public final class CapabilityLab implements Format {
  @Override
  public String family() {
    return "capability-lab";
  }

  @Override
  public String description() {
    return "JSON whose `schema` is " + DocumentType.EPISTEMICS.format();
  }

  @Override
  public List<Kind> kinds() {
    return Kinds.ALL;
  }

  @Override
  public Optional<String> recognise(InputFile file) {
    return DocumentType.recognise(JsonOutline.of(file)).map(DocumentType::format);
  }

  @Override
  public void read(List<InputDocument> documents, RecordSink sink, Faults faults) {
    new LabReader(sink, faults).read(documents);
  }

  @Override
  public void writeCanonical(StoredDocument document, Writer out) throws IOException {
    CanonicalWriter.write(document, out);
  }
}
