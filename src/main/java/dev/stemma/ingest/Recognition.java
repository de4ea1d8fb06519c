package dev.stemma.ingest;

import static java.util.stream.Collectors.toSet;

import dev.stemma.format.CandidateFile;
import dev.stemma.format.Format;
import dev.stemma.format.InputDocument;
import dev.stemma.format.all.Formats;
import dev.stemma.format.input.InputErrors;
import dev.stemma.format.input.InputFile;
import dev.stemma.model.InputError;
import dev.stemma.model.InputRefusedException;
import dev.stemma.model.Snapshot;
import dev.stemma.model.SourceLocation;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.SortedMap;
import org.apache.commons.io.FilenameUtils;
import org.apache.commons.lang3.StringUtils;
import org.jspecify.annotations.Nullable;

/**
 * Sorts the files of an import into documents of one family, and says why any other is left out.
 */
final class Recognition {
  private static final Comparator<InputFile> SHALLOWEST_FIRST =
      Comparator.comparingInt(file -> StringUtils.countMatches(file.name(), '/'));

  private final Set<String> byName;
  private final List<Recognised> recognised = new ArrayList<>();
  private final List<LeftOut> leftOut = new ArrayList<>();
  private final List<Snapshot.Notice> notices = new ArrayList<>();

  /** {@code otherwise} is what becomes of a tentative document that no other bears out. */
  private record Recognised(Format format, InputDocument document, @Nullable LeftOut otherwise) {}

  /** {@code family} is the format that began to read it, if any did. */
  private record LeftOut(InputError why, Likeness likeness, @Nullable Format family) {}

  /** How much a file that is left out looks like input. */
  private enum Likeness {
    NONE,
    AKIN,
    DAMAGED
  }

  /** {@code byName} are the files that the user chose one by one. None of them is ever left out. */
  Recognition(SortedMap<String, InputFile> files, Set<String> byName) {
    this.byName = byName;
    Set<InputFile> companions = new HashSet<>();
    // A document's companions lie below it, or have its name and more.
    for (InputFile file : files.values().stream().sorted(SHALLOWEST_FIRST).toList()) {
      if (!companions.contains(file)) {
        recognise(new CandidateFile(file, files))
            .ifPresent(
                found -> {
                  recognised.add(found);
                  companions.addAll(found.document().companions().values());
                });
      }
    }
    recognised.sort(Comparator.comparing(found -> found.document().file().name()));
    leaveOutStrays();
    judgeWhatIsLeftOut();
  }

  private Optional<Recognised> recognise(CandidateFile candidate) {
    for (Format format : Formats.all()) {
      try {
        Optional<InputDocument> document = format.recognise(candidate);
        if (document.isPresent()) {
          return Optional.of(
              new Recognised(
                  format, document.get(), document.get().tentative() ? asStray(candidate) : null));
        }
      } catch (InputRefusedException damage) {
        leftOut.add(new LeftOut(damage.errors().get(0), Likeness.DAMAGED, format));
        return Optional.empty();
      }
    }
    boolean damaged =
        candidate.json().error().isPresent()
            || candidate.file().isEmpty()
            || (FilenameUtils.isExtension(candidate.file().name(), "json", "jsonl")
                && !candidate.json().isJson());
    leftOut.add(
        new LeftOut(
            Formats.explainUnrecognised(candidate),
            damaged
                ? Likeness.DAMAGED
                : Formats.explainAkin(candidate).isPresent() ? Likeness.AKIN : Likeness.NONE,
            null));
    return Optional.empty();
  }

  private static LeftOut asStray(CandidateFile candidate) {
    Optional<String> akin =
        candidate.json().isJson() ? Formats.explainAkin(candidate) : Optional.empty();
    return new LeftOut(
        new InputError(
            SourceLocation.startOf(candidate.file().name()),
            akin.orElse(
                "It is of no format that goes with the other files here. Import it by itself.")),
        akin.isPresent() ? Likeness.AKIN : Likeness.NONE,
        null);
  }

  private void leaveOutStrays() {
    Set<Format> sure =
        recognised.stream()
            .filter(found -> !found.document().tentative())
            .map(Recognised::format)
            .collect(toSet());
    recognised.removeIf(
        found -> {
          LeftOut stray = found.otherwise();
          return stray != null
              && !sure.contains(found.format())
              && (!sure.isEmpty() || stray.likeness() == Likeness.AKIN)
              && leftOut.add(stray);
        });
  }

  private void judgeWhatIsLeftOut() {
    var errors = new InputErrors();
    List<String> names = recognised.stream().map(found -> found.document().file().name()).toList();
    Set<String> extensions =
        recognised.stream()
            .map(Recognised::document)
            .filter(document -> !document.tentative())
            .map(document -> document.file().name())
            .map(FilenameUtils::getExtension)
            .collect(toSet());
    Set<String> stems = names.stream().map(FilenameUtils::removeExtension).collect(toSet());
    Set<Format> families = recognised.stream().map(Recognised::format).collect(toSet());
    for (LeftOut file : leftOut) {
      String name = file.why().place().file();
      boolean oneOfThese =
          file.likeness() == Likeness.DAMAGED
              && (families.contains(file.family())
                  || extensions.contains(FilenameUtils.getExtension(name)));
      if (recognised.isEmpty() || oneOfThese || byName.contains(name)) {
        errors.add(file.why());
      } else {
        // Under a document's own name, it is the same content in another syntax.
        boolean unread =
            (file.likeness() == Likeness.AKIN || file.family() != null)
                && !stems.contains(FilenameUtils.removeExtension(name));
        notices.add(
            new Snapshot.Notice(
                name,
                null,
                "Not imported. " + file.why().message(),
                unread ? Snapshot.Notice.Sort.UNREAD : Snapshot.Notice.Sort.REMARK));
      }
    }
    errors.refuseIfAny();
  }

  /** Refuses documents of several families. */
  Format format() {
    Recognised first = recognised.get(0);
    for (Recognised other : recognised) {
      if (!other.format().equals(first.format())) {
        throw InputRefusedException.of(
            other.document().file().name(),
            "This is %s, but %s is %s. Import them as separate snapshots."
                .formatted(
                    other.document().format(),
                    first.document().file().name(),
                    first.document().format()));
      }
    }
    return first.format();
  }

  List<InputDocument> documents() {
    return recognised.stream()
        .map(Recognised::document)
        .map(
            document ->
                document.tentatively(
                    document.tentative() && !byName.contains(document.file().name())))
        .toList();
  }

  List<Snapshot.Notice> notices() {
    return notices;
  }
}
