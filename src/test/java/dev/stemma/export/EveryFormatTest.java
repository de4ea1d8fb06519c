package dev.stemma.export;

import static dev.stemma.testing.Harness.STEMMA;
import static org.assertj.core.api.Assertions.assertThat;

import dev.stemma.brief.MainAnswer;
import dev.stemma.format.Format;
import dev.stemma.format.all.Formats;
import dev.stemma.model.Finding;
import dev.stemma.model.Snapshot;
import dev.stemma.store.Records;
import dev.stemma.support.DoubleCount;
import dev.stemma.support.DoubleCounts;
import dev.stemma.support.SnapshotAnalysis;
import dev.stemma.testing.Harness;
import dev.stemma.testing.Uploaded;
import dev.stemma.util.Json;
import dev.stemma.util.PageRequest;
import dev.stemma.whatif.Summaries;
import dev.stemma.whatif.WhatIfAnalysis;
import dev.stemma.whatif.WhatIfResult;
import java.util.List;
import java.util.function.Function;
import java.util.stream.Stream;
import org.apache.commons.text.StringEscapeUtils;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;

/** What shared code promises a format holds for each of them. */
@Tag("slow")
class EveryFormatTest {
  @Test
  void eachFormatHasAnExample() {
    assertThat(Uploaded.examples())
        .map(example -> Harness.load(Uploaded.folder(example)).family())
        .containsAll(Formats.all().stream().map(Format::family).toList());
  }

  @ParameterizedTest
  @MethodSource("dev.stemma.testing.Uploaded#examples")
  void whatIfReachesAConclusionFromTheOriginThatItsMembersShare(String example) {
    Snapshot snapshot = Harness.load(Uploaded.folder(example));

    SnapshotAnalysis analysis = STEMMA.support().of(snapshot);
    DoubleCounts counts = DoubleCounts.in(analysis);

    for (DoubleCount row :
        counts.matching(DoubleCount.Filter.DEFAULT.showing(DoubleCount.Show.ALL))) {
      counts.forEachShare(
          row,
          share ->
              assertThat(WhatIfAnalysis.of(analysis, List.of(share.origin())).affected())
                  .extracting(WhatIfResult.Affected::record)
                  .contains(row.record()));
    }
    // Citing makes no paper a conclusion.
    assertThat(Summaries.of(analysis).conclusions() > 0).isNotEqualTo(snapshot.isNetwork());
  }

  @ParameterizedTest
  @MethodSource("dev.stemma.testing.Uploaded#examples")
  void eachExportHasAllThatItIsFor(String example) {
    Snapshot snapshot = Harness.load(Uploaded.folder(example));
    Function<ExportRequest.As, String> export = as -> Harness.export(snapshot, Harness.request(as));
    List<String> keys = Harness.findings(snapshot).stream().map(Finding::key).toList();
    List<Records.Listed> records = STEMMA.search().named(snapshot, "", PageRequest.ALL).items();

    for (var as :
        List.of(
            ExportRequest.As.CSV,
            ExportRequest.As.JSON,
            ExportRequest.As.SARIF,
            ExportRequest.As.HTML)) {
      assertThat(keys).as("%s", as).allMatch(export.apply(as)::contains);
    }
    assertThat(
            Stream.of(ExportRequest.As.HTML, ExportRequest.As.BRIEF)
                .map(export)
                .map(StringEscapeUtils::unescapeHtml4))
        .allSatisfy(
            each ->
                assertThat(each)
                    .contains(MainAnswer.of(STEMMA.support().of(snapshot)).headline().sentence()));
    assertThat(Json.read(export.apply(ExportRequest.As.PROV_JSON)).findValuesAsText("prov:label"))
        .containsAll(
            records.stream()
                .map(each -> each.summary().title())
                .filter(title -> !title.isEmpty())
                .toList());
  }
}
