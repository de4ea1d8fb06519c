package dev.stemma.export;

import static java.util.stream.Collectors.toSet;

import dev.stemma.format.Formats;
import dev.stemma.model.Bearing;
import dev.stemma.model.Finding;
import dev.stemma.model.Kind;
import dev.stemma.model.Ref;
import dev.stemma.model.Snapshot;
import dev.stemma.model.SourceLocation;
import dev.stemma.model.Triage;
import dev.stemma.model.Vocabulary;
import dev.stemma.util.Sha256;
import java.util.List;
import java.util.Set;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * The one step through which every export passes whatever came from a file or a user. If text is to
 * be left out, free text goes, and each id and subject gives way to a hash, which still tells two
 * apart.
 *
 * @param words those that mean the same in any file, and so stay
 */
record Redaction(boolean omitText, Set<String> words) {
  private static final String OMITTED = "(text left out)";

  static Redaction of(boolean omitText, Snapshot snapshot) {
    Vocabulary vocabulary = Formats.vocabularyOf(snapshot);
    return new Redaction(
        omitText,
        Stream.of(
                vocabulary.verdicts().all().stream(),
                vocabulary.kinds().stream().map(Kind::name),
                Stream.of(Bearing.values()).map(Bearing::toString),
                Stream.of("absent", "not_supplied"))
            .flatMap(each -> each)
            .collect(toSet()));
  }

  String text(String text) {
    return omitText ? OMITTED : text;
  }

  /** An id, a subject, or any other value by which records are told apart or grouped. */
  String name(String name) {
    return omitText && !words.contains(name) ? "text-" + Sha256.of(name).substring(0, 12) : name;
  }

  @Nullable String nameOrNull(@Nullable String name) {
    return name == null ? null : name(name);
  }

  List<String> names(List<String> names) {
    return names.stream().map(this::name).sorted().toList();
  }

  Ref ref(Ref ref) {
    return new Ref(ref.kind(), name(ref.id()), nameOrNull(ref.label()));
  }

  List<Ref> refs(List<Ref> refs) {
    return refs.stream().map(this::ref).toList();
  }

  Triage triage(Triage triage) {
    return new Triage(triage.status(), triage.by(), text(triage.reason()), triage.at());
  }

  Finding finding(Finding finding) {
    if (!omitText) {
      return finding;
    }
    Ref record = ref(finding.record());
    SourceLocation place = finding.place();
    return new Finding(
        finding.key(),
        finding.rule(),
        finding.severity(),
        record,
        refs(finding.related()),
        finding.relatedTotal(),
        "The " + record + " breaks the rule " + finding.rule() + ".",
        refs(finding.path()),
        finding.pathTotal(),
        // A pointer's keys may be ids.
        place == null ? null : new SourceLocation(place.file(), "", place.line(), place.column()),
        finding.triage() == null ? null : triage(finding.triage()),
        finding.lapsed() == null ? null : triage(finding.lapsed()));
  }

  /** Without what its notices, its tables and the reasons for skipped checks quote of the files. */
  Snapshot snapshot(Snapshot snapshot) {
    return omitText
        ? snapshot.reporting(
            List.of(),
            snapshot.notices().stream()
                .map(
                    notice ->
                        new Snapshot.Notice(notice.file(), notice.line(), OMITTED, notice.sort()))
                .toList(),
            snapshot.skipped().stream()
                .map(skipped -> new Snapshot.Skipped(skipped.rule(), OMITTED))
                .toList())
        : snapshot;
  }
}
