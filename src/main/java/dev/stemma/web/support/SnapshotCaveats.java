package dev.stemma.web.support;

import dev.stemma.Stemma;
import dev.stemma.model.Caveat;
import dev.stemma.model.Snapshot;
import dev.stemma.support.Support;
import jakarta.inject.Named;
import jakarta.inject.Singleton;
import java.util.List;

/** Gives every page of a snapshot what is still open about it. */
@Named("caveats")
@Singleton
public class SnapshotCaveats {
  private final Support support;

  SnapshotCaveats(Stemma stemma) {
    support = stemma.support();
  }

  public List<Caveat> on(Snapshot snapshot) {
    return support.caveatsOn(snapshot);
  }
}
