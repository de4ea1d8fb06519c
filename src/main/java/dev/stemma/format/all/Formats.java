package dev.stemma.format.all;

import static java.util.stream.Collectors.joining;

import dev.stemma.format.CandidateFile;
import dev.stemma.format.Format;
import dev.stemma.format.capabilitylab.CapabilityLab;
import dev.stemma.format.input.InputFile;
import dev.stemma.format.json.JsonOutline;
import dev.stemma.format.lwc.Lwc;
import dev.stemma.format.mapping.MappedFormat;
import dev.stemma.format.mcma.Mcma;
import dev.stemma.format.prov.Prov;
import dev.stemma.format.recall.RecallTrace;
import dev.stemma.format.report.EpistemicReport;
import dev.stemma.format.table.Spreadsheet;
import dev.stemma.format.trace.Traces;
import dev.stemma.model.InputError;
import dev.stemma.model.Kind;
import dev.stemma.model.Ref;
import dev.stemma.model.Snapshot;
import dev.stemma.model.SourceLocation;
import dev.stemma.model.Vocabulary;
import dev.stemma.util.Problem;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;

/** Every family of formats that Stemma reads. */
public final class Formats {
  /** The first to recognise a file has it, so those with the least to go by come last. */
  private static final List<Format> ALL =
      List.of(
          new CapabilityLab(),
          new RecallTrace(),
          new Traces(),
          new Mcma(),
          new Lwc(),
          new Prov(),
          new EpistemicReport(),
          new Spreadsheet());

  private Formats() {}

  public static List<Format> all() {
    return ALL;
  }

  /** Those that read tables. */
  public static Stream<MappedFormat> mapped() {
    return ALL.stream().filter(MappedFormat.class::isInstance).map(MappedFormat.class::cast);
  }

  public static boolean has(String family) {
    return ALL.stream().anyMatch(format -> format.family().equals(family));
  }

  public static Format of(String family) {
    return ALL.stream()
        .filter(format -> format.family().equals(family))
        .findFirst()
        .orElseThrow(
            () ->
                Problem.badRequest(
                    "This Stemma does not know " + family + " files. Use a newer one."));
  }

  public static Vocabulary vocabularyOf(Snapshot snapshot) {
    return of(snapshot.family()).vocabulary();
  }

  /** What a file lacks, if it is akin to some format. */
  public static Optional<String> explainAkin(CandidateFile candidateFile) {
    return ALL.stream().flatMap(format -> format.explain(candidateFile).stream()).findFirst();
  }

  /** Says why no format recognised a file, and where. */
  public static InputError explainUnrecognised(CandidateFile candidateFile) {
    InputFile file = candidateFile.file();
    Optional<String> why = explainAkin(candidateFile).or(file::whyNotText);
    if (why.isPresent()) {
      return new InputError(SourceLocation.startOf(file.name()), why.get());
    }
    JsonOutline outline = candidateFile.json();
    String known = ALL.stream().map(Format::description).collect(joining("; "));
    return outline
        .error()
        .orElseGet(
            () ->
                new InputError(
                    new SourceLocation(
                        file.name(), outline.schema().isPresent() ? "/schema" : "", 1, 1),
                    "This is %s, which is no format that Stemma knows. It reads %s."
                        .formatted(outline.description(), known)));
  }

  /** Whether a record exists to have its overlap measured, as an overview of reviews does. */
  public static boolean isOverview(Snapshot snapshot, Ref record) {
    return of(snapshot.family()).kind(record.kind()).has(Kind.Trait.OVERVIEW);
  }
}
