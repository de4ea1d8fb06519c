package dev.stemma.format.capabilitylab;

import static java.nio.charset.StandardCharsets.UTF_8;

import com.fasterxml.jackson.databind.JsonNode;
import dev.stemma.format.CandidateFile;
import dev.stemma.format.CanonicalFormat;
import dev.stemma.format.DocumentFormat;
import dev.stemma.format.Format;
import dev.stemma.format.InputDocument;
import dev.stemma.format.RecordSink;
import dev.stemma.format.input.InputErrors;
import dev.stemma.format.view.FormatPages;
import dev.stemma.format.view.Lookup;
import dev.stemma.format.view.Section;
import dev.stemma.model.Bearing;
import dev.stemma.model.Link;
import dev.stemma.model.Ref;
import dev.stemma.model.StoredDocument;
import dev.stemma.model.Vocabulary;
import java.io.IOException;
import java.io.OutputStream;
import java.io.OutputStreamWriter;
import java.io.UncheckedIOException;
import java.io.Writer;
import java.security.DigestOutputStream;
import java.security.MessageDigest;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Stream;
import org.apache.commons.codec.binary.Hex;
import org.apache.commons.codec.digest.DigestUtils;

/** The Capability Lab family, whose documents refer to each other's records. */
public final class CapabilityLab extends Format implements CanonicalFormat {
  private static final String FINGERPRINT_PREFIX = "capability_lab/epistemic_snapshot@1\0";

  public CapabilityLab() {
    super(
        "capability-lab",
        "Capability Lab's JSON (`capability_epistemics/v1`)",
        new Vocabulary(
            Kinds.ALL,
            Map.of(
                Vocabulary.Field.SORT,
                "evidenceKind",
                Vocabulary.Field.VERDICT,
                "conclusion",
                Vocabulary.Field.POLICY,
                "policy",
                Vocabulary.Field.EVALUATOR,
                "evaluator",
                Vocabulary.Field.CONCEPT,
                "concept"),
            EpistemicShapes.VERDICTS,
            Map.of("stepActors", "actor", "mechanisms", "mechanism", "payloadRefs", "payload"),
            List.of(Link.ENTRY, Bearing.PROPERTY, "reliability", Link.REVISION, Link.VERB)),
        Stream.of(DocumentType.values())
            .map(type -> new DocumentFormat(type.format(), type.noun(), type.kinds()))
            .toList());
  }

  @Override
  public Optional<InputDocument> recognise(CandidateFile candidateFile) {
    return DocumentType.recognise(candidateFile.json())
        .map(type -> candidateFile.as(type.format()));
  }

  @Override
  public void read(List<InputDocument> documents, RecordSink sink, InputErrors errors) {
    new LabReader(documents, sink, errors).read();
  }

  @Override
  public void writeCanonical(StoredDocument document, Writer out) throws IOException {
    CanonicalWriter.write(document, out);
  }

  @Override
  public Optional<String> fingerprint(StoredDocument document) {
    if (DocumentType.of(document.format()) != DocumentType.EPISTEMICS) {
      return Optional.empty();
    }
    MessageDigest digest = DigestUtils.getSha256Digest();
    try (Writer out =
        new OutputStreamWriter(
            new DigestOutputStream(OutputStream.nullOutputStream(), digest), UTF_8)) {
      out.write(FINGERPRINT_PREFIX);
      writeCanonical(document, out);
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
    return Optional.of(Hex.encodeHexString(digest.digest()));
  }

  @Override
  public List<Section> describe(Ref record, JsonNode body, Lookup lookup) {
    return new LabRecordView(record, body, lookup).sections();
  }

  @Override
  public Optional<FormatPages> pages() {
    return Optional.of(new HistoryPages());
  }
}
