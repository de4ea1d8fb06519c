package dev.stemma.format;

import static java.util.stream.Collectors.joining;

import dev.stemma.format.capabilitylab.CapabilityLab;
import dev.stemma.format.json.JsonOutline;
import dev.stemma.format.lwc.Lwc;
import dev.stemma.format.mcma.Mcma;
import dev.stemma.format.prov.Prov;
import dev.stemma.format.recall.RecallTrace;
import dev.stemma.format.report.EpistemicReport;
import dev.stemma.format.spreadsheet.Spreadsheet;
import dev.stemma.model.Fault;
import dev.stemma.model.Place;
import dev.stemma.model.Problem;
import dev.stemma.model.Snapshot;
import dev.stemma.model.Vocabulary;
import java.util.List;
import java.util.Optional;

/** Every family of formats that Stemma reads. */
public final class Formats {
  /** The first to recognise a file has it, so those with the least to go by come last. */
  private static final List<Format> ALL =
      List.of(
          new CapabilityLab(),
          new RecallTrace(),
          new Mcma(),
          new Lwc(),
          new Prov(),
          new EpistemicReport(),
          new Spreadsheet());

  private Formats() {}

  public static List<Format> all() {
    return ALL;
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

  /** Says why no format recognised a file, and where. */
  public static Fault explainUnrecognised(Specimen specimen) {
    InputFile file = specimen.file();
    Optional<String> why =
        ALL.stream()
            .flatMap(format -> format.explain(specimen).stream())
            .findFirst()
            .or(file::whyNotText);
    if (why.isPresent()) {
      return new Fault(Place.startOf(file.name()), why.get());
    }
    JsonOutline outline = specimen.json();
    String known = ALL.stream().map(Format::description).collect(joining("; "));
    return outline
        .fault()
        .orElseGet(
            () ->
                new Fault(
                    new Place(file.name(), outline.schema().isPresent() ? "/schema" : "", 1, 1),
                    "This is %s, which is no format that Stemma knows. It reads %s."
                        .formatted(outline.description(), known)));
  }
}
