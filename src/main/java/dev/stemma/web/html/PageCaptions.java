package dev.stemma.web.html;

import static java.util.Objects.requireNonNullElseGet;

import dev.stemma.Stemma;
import dev.stemma.browse.Captions;
import dev.stemma.figure.PathDrawing;
import dev.stemma.model.Ref;
import dev.stemma.model.Snapshot;
import dev.stemma.support.GroupPaths;
import dev.stemma.util.TextUtils;
import jakarta.inject.Named;
import jakarta.inject.Singleton;
import java.util.List;
import java.util.Optional;

/** Lets templates call records as people do, where ids are not meant for them. */
@Named("captions")
@Singleton
public class PageCaptions {
  private static final int FEW = 5;

  private final Captions captions;

  PageCaptions(Stemma stemma) {
    captions = stemma.captions();
  }

  public String of(Snapshot snapshot, Ref record) {
    return captions.of(snapshot, record);
  }

  public String few(Snapshot snapshot, List<Ref> records) {
    return TextUtils.some(
        records.stream().limit(FEW).map(record -> of(snapshot, record)).toList(),
        records.size(),
        FEW);
  }

  public String sentence(Snapshot snapshot, GroupPaths why) {
    return why.sentence(record -> captions.shown(snapshot, record));
  }

  /** A group's paths as SVG, each record a link to its page. */
  public String drawing(Snapshot snapshot, GroupPaths why) {
    return PathDrawing.of(
        why,
        record -> requireNonNullElseGet(record.label(), () -> of(snapshot, record)),
        record -> Optional.of(Links.recordPage(snapshot, record).toString()));
  }
}
