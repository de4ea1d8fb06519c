package dev.stemma.format.report;

import com.fasterxml.jackson.databind.JsonNode;
import dev.stemma.format.CandidateFile;
import dev.stemma.format.DocumentFormat;
import dev.stemma.format.Format;
import dev.stemma.format.InputDocument;
import dev.stemma.format.RecordSink;
import dev.stemma.format.input.InputErrors;
import dev.stemma.format.view.Lookup;
import dev.stemma.format.view.Section;
import dev.stemma.model.InputRefusedException;
import dev.stemma.model.Ref;
import dev.stemma.model.Vocabulary;
import java.util.EnumMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Stream;
import org.apache.commons.lang3.StringUtils;

/** One epistemic report, alone or with siblings from its analysis set. */
public final class EpistemicReport extends Format {

  public EpistemicReport() {
    super(
        "epistemic-report",
        "epistemic reports in Markdown",
        Vocabulary.of(Kinds.ALL, Map.of()),
        Stream.of(ReportFileType.values())
            .map(
                role ->
                    new DocumentFormat(
                        role.format,
                        role.fileName(),
                        role == ReportFileType.EPISTEMIC ? Kinds.ALL : List.of()))
            .toList());
  }

  @Override
  public Optional<InputDocument> recognise(CandidateFile candidateFile) {
    return ReportFileType.ofText(candidateFile.start()).map(role -> candidateFile.as(role.format));
  }

  @Override
  public Optional<String> explain(CandidateFile candidateFile) {
    long sections =
        candidateFile
            .start()
            .lines()
            .map(line -> StringUtils.strip(line, "# \t"))
            .filter(ReportFile.SECTIONS::contains)
            .count();
    return sections < 2
        ? Optional.empty()
        : Optional.of(
            "This has the sections of an epistemic report, but does not name its type. Put `type: "
                + ReportFileType.EPISTEMIC.type
                + "` in its front matter, or on a line under its title.");
  }

  @Override
  public void read(List<InputDocument> documents, RecordSink sink, InputErrors errors) {
    Map<ReportFileType, ReportFile> members = new EnumMap<>(ReportFileType.class);
    for (InputDocument document : documents) {
      ReportFileType role = ReportFileType.ofFormat(document.format());
      if (role == ReportFileType.OTHER) {
        sink.notice(
            document.file(),
            "Skipped. Of an analysis set, Stemma reads the epistemic, runtime and memory reports"
                + " and the boundary.");
      } else if (members.containsKey(role)) {
        throw InputRefusedException.of(
            document.file().name(),
            "This is a second %s, beside %s. Ids are unique only within one set, so import each set by itself."
                .formatted(role.fileName(), members.get(role).file()));
      } else {
        members.put(role, ReportFile.read(document.file()));
      }
    }
    if (!members.containsKey(ReportFileType.EPISTEMIC)) {
      throw InputRefusedException.of(
          documents.get(0).file().name(),
          "This belongs to an analysis set, but its epistemic report is missing. Import it together"
              + " with epistemic.md.");
    }
    AnalysisSet set = AnalysisSet.of(members);
    new ReportRecords(set, sink).send();
    new ReportChecks(set, sink).run();
  }

  @Override
  public List<Section> describe(Ref record, JsonNode body, Lookup lookup) {
    return new ReportRecordView(record, body, lookup).sections();
  }

  @Override
  public Optional<Ref> frontRecord() {
    return Optional.of(AnalysisSet.REPORT);
  }
}
