package dev.stemma.web.html;

import dev.stemma.browse.Captions;
import dev.stemma.model.Edit;
import dev.stemma.model.Ref;
import dev.stemma.model.Snapshot;
import dev.stemma.support.GroupPaths;
import dev.stemma.util.English;
import jakarta.inject.Inject;
import jakarta.inject.Named;
import jakarta.inject.Singleton;
import java.util.List;

/** Lets templates call records as people do, where ids are not meant for them. */
@Named("captions")
@Singleton
public class PageCaptions {
  private static final int FEW = 5;
  private static final int PATH_ENDS = 3;

  @Inject Captions captions;

  public String of(Snapshot snapshot, Ref record) {
    return captions.of(snapshot, record);
  }

  public String few(Snapshot snapshot, List<Ref> records) {
    return English.some(
        records.stream().limit(FEW).map(record -> of(snapshot, record)).toList(),
        records.size(),
        FEW);
  }

  public String sentence(Snapshot snapshot, GroupPaths why) {
    return why.sentence(record -> captions.shown(snapshot, record));
  }

  public String path(Snapshot snapshot, GroupPaths.Trail trail) {
    return trail.describe(PATH_ENDS, record -> of(snapshot, record));
  }

  public String sentenceOf(Snapshot snapshot, Edit edit) {
    return edit.sentence(record -> of(snapshot, record));
  }
}
