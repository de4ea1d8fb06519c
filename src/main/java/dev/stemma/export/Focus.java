package dev.stemma.export;

import dev.stemma.brief.MainAnswer;
import dev.stemma.model.Ref;
import dev.stemma.model.Snapshot;
import dev.stemma.util.PageRequest;
import java.util.List;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/**
 * What a brief or a report is on: a subject, one conclusion, or else the whole snapshot.
 *
 * @param conclusion under the name that the export's data has for it
 */
record Focus(boolean isSubject, @Nullable Ref conclusion) {
  boolean isWhole() {
    return !isSubject && conclusion == null;
  }

  String titleIn(ExportData data) {
    if (conclusion != null) {
      return data.analysis().get().graph().nameOf(conclusion);
    }
    return isSubject ? String.join(", ", data.subjects().get()) : data.snapshot().name();
  }

  MainAnswer answerIn(ExportData data) {
    MainAnswer.Reader reader = isSubject ? MainAnswer.Reader.SUBJECT : MainAnswer.Reader.MANAGER;
    return conclusion == null
        ? MainAnswer.of(data.analysis().get(), reader, data.marks().get())
        : MainAnswer.on(data.analysis().get(), conclusion, reader);
  }

  /** Empty for a first version. */
  Optional<MainAnswer.Table> changesIn(ExportData data, MainAnswer answer, PageRequest rows) {
    return data.earlier()
        .map(
            earlier -> {
              MainAnswer.Table changes =
                  earlier
                      .analysis()
                      .get()
                      .map(then -> answer.changesSince(then, rows))
                      .orElseGet(
                          () ->
                              new MainAnswer.Table(
                                  "",
                                  "That version has been deleted, so its answers cannot be"
                                      + " compared.",
                                  List.of(),
                                  0));
              Snapshot.Changes records = data.snapshot().changes();
              return new MainAnswer.Table(
                  "What changed since " + earlier.name(),
                  changes.introduction() + (records == null ? "" : " Records: " + records + "."),
                  changes.rows(),
                  changes.total());
            });
  }
}
