package dev.stemma.format.view;

import dev.stemma.model.Snapshot;
import dev.stemma.util.PageRequest;
import java.util.List;
import java.util.Optional;

/** The pages that a format adds to its snapshots, each at {@code /snapshots/ID/NAME}. */
public interface FormatPages {
  /** A page that the bar above a snapshot's pages leads to. */
  record Tab(String name, String title) {}

  List<Tab> tabs(Snapshot snapshot);

  /** Empty if there is no page of that name. */
  Optional<PageView> view(PageAddress address, PageRequest window, Lookup lookup);
}
