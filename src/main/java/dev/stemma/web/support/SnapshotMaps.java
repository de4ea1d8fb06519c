package dev.stemma.web.support;

import dev.stemma.Stemma;
import dev.stemma.figure.Drawing;
import dev.stemma.figure.Figures;
import dev.stemma.figure.Flow;
import dev.stemma.model.Snapshot;
import dev.stemma.web.html.Links;
import io.quarkus.qute.RawString;
import jakarta.inject.Named;
import jakarta.inject.Singleton;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/** Gives templates a snapshot's map of sources. */
@Named("maps")
@Singleton
public class SnapshotMaps {
  private final Figures figures;

  /** Each of its records is a link. */
  public record Shown(Drawing drawing, RawString svg) {}

  SnapshotMaps(Stemma stemma) {
    figures = stemma.figures();
  }

  /** Null if it has no supported conclusion. */
  public @Nullable Shown of(Snapshot snapshot) {
    return figures
        .ofSnapshot(snapshot)
        .map(diagram -> Drawing.forScreen(diagram, Flow.DOWN, null))
        .map(
            drawing ->
                new Shown(
                    drawing,
                    new RawString(
                        drawing
                            .scene(
                                card ->
                                    Optional.ofNullable(card.record())
                                        .map(
                                            record ->
                                                Links.recordPage(snapshot, record).toString()))
                            .svg())))
        .orElse(null);
  }
}
