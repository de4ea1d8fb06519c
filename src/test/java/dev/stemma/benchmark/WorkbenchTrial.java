package dev.stemma.benchmark;

import dev.stemma.Stemma;
import dev.stemma.export.ExportRequest;
import dev.stemma.ingest.ImportOptions;
import dev.stemma.model.Ref;
import dev.stemma.model.Snapshot;
import dev.stemma.store.SnapshotCache;
import dev.stemma.support.DoubleCount;
import dev.stemma.support.DoubleCounts;
import dev.stemma.support.SourceUse;
import dev.stemma.util.Page;
import dev.stemma.util.PageRequest;
import dev.stemma.whatif.ExposureRanking;
import dev.stemma.whatif.WhatIfAnalysis;
import dev.stemma.whatif.WhatIfResult;
import java.io.OutputStream;
import java.nio.file.Path;
import java.util.List;
import java.util.Random;
import java.util.Set;
import java.util.function.Supplier;
import org.apache.commons.io.function.Uncheck;

/**
 * The auditor's two questions, as the API answers them short of HTTP. The baseline is the first
 * question, which must read the snapshot's links.
 */
final class WorkbenchTrial {
  private static final int REQUESTS = 100;
  private static final int BRIEF_MILLIS = 5000;
  private static final PageRequest PAGE = PageRequest.first(100);

  private WorkbenchTrial() {}

  static void run(String shape, Path file, double targetMillis, Scorecard scorecard) {
    try (Stemma stemma = Stemma.throwAway()) {
      String id = Trial.importFile(stemma.importer(), file, ImportOptions.DEFAULTS).id();
      Supplier<Snapshot> snapshot = () -> stemma.snapshots().get(id);
      SnapshotCache.emptyAll();
      double first =
          Trial.seconds(
              () ->
                  DoubleCounts.in(stemma.support().of(snapshot.get()))
                      .matching(DoubleCount.Filter.DEFAULT));
      var briefRequest =
          new ExportRequest(
              ExportRequest.As.BRIEF,
              null,
              null,
              null,
              null,
              null,
              false,
              Set.of(),
              ExportRequest.Cover.NONE);
      double brief =
          Trial.seconds(
              () ->
                  Uncheck.run(
                      () ->
                          stemma
                              .exports()
                              .prepare(snapshot.get(), briefRequest)
                              .writeTo(OutputStream.nullOutputStream())));
      scorecard.latency(
          shape + ": the first brief", brief * 1000, "first request", first * 1000, BRIEF_MILLIS);
      List<SourceUse> sources =
          ExposureRanking.usesOfSources(stemma.support().of(snapshot.get()), false);

      var random = new Random(1);

      scorecard.latency(
          shape + ": list of double counts",
          Trial.percentile95(
              REQUESTS,
              request -> {
                var filter =
                    new DoubleCount.Filter(
                        request % 2 == 0 ? null : DoubleCount.Show.ALL,
                        null,
                        null,
                        null,
                        null,
                        null,
                        null);
                return Page.of(
                        DoubleCounts.in(stemma.support().of(snapshot.get())).matching(filter), PAGE)
                    .items();
              }),
          "first request",
          first * 1000,
          targetMillis);
      scorecard.latency(
          shape + ": what if",
          Trial.percentile95(
              REQUESTS,
              request -> {
                // Every other one is among the origins that most rests on.
                Ref doubted =
                    sources
                        .get(
                            random.nextInt(
                                request % 2 == 0 ? sources.size() : Math.min(100, sources.size())))
                        .origin();
                return Page.of(
                        WhatIfAnalysis.of(stemma.support().of(snapshot.get()), List.of(doubted))
                            .affected(),
                        PAGE)
                    .map(WhatIfResult.Affected::abridged)
                    .items();
              }),
          "first request",
          first * 1000,
          targetMillis);
    }
  }
}
