package dev.stemma.format.table;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.assertj.core.api.Assertions.catchThrowableOfType;

import com.fasterxml.jackson.databind.JsonNode;
import dev.stemma.browse.RecordFilter;
import dev.stemma.decisions.DecisionLog;
import dev.stemma.decisions.SameOrigin;
import dev.stemma.format.mapping.Answer;
import dev.stemma.format.mapping.Preview;
import dev.stemma.ingest.ImportFiles;
import dev.stemma.ingest.ImportOptions;
import dev.stemma.ingest.ImportTempFiles;
import dev.stemma.ingest.Importer;
import dev.stemma.ingest.Progress;
import dev.stemma.model.Finding;
import dev.stemma.model.InputError;
import dev.stemma.model.InputRefusedException;
import dev.stemma.model.Ref;
import dev.stemma.model.Relation;
import dev.stemma.model.Snapshot;
import dev.stemma.model.StoreName;
import dev.stemma.store.FieldChange;
import dev.stemma.testing.Harness;
import dev.stemma.testing.Uploaded;
import dev.stemma.util.ClasspathResources;
import dev.stemma.util.Json;
import dev.stemma.util.PageRequest;
import java.time.Instant;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Function;
import java.util.stream.Stream;
import org.apache.commons.io.function.Uncheck;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class MappingTest {
  private static Map<String, byte[]> files(String... namesAndContents) {
    Map<String, byte[]> files = new LinkedHashMap<>();
    for (int i = 0; i < namesAndContents.length; i += 2) {
      files.put(namesAndContents[i], namesAndContents[i + 1].getBytes(UTF_8));
    }
    return files;
  }

  private static String mapping(String table) {
    return ("{'schema': 'stemma_mapping/v1', 'tables': [" + table + "]}").replace('\'', '"');
  }

  private static Preview preview(String cells, Answer... answers) {
    try (ImportTempFiles spool = Uploaded.spool(files("cells.csv", cells))) {
      return new ImportFiles(spool).preview(List.of(answers));
    }
  }

  private static Answer answer(Preview preview, String value) {
    return new Answer(preview.questions().get(0).settings().get(0).key(), value);
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      quoteCharacter = '~',
      textBlock =
          """
              from,to/a,Wire story/b,Wire Story      | `Wire story`, `Wire Story`
              from,to/7,8.0/8,9                      | `8.0`, `8`
              from,to/a,NULL/b,NULL                  | may stand for an empty cell
              from,to/a,b; c                         | may be several
              from,to/a,"b, c"/b,c                   | may be several
              from,to/a,1.23457E+15                  | rounded
              from,to,weight/a,b,0                   | there is no link
              from,to,type/a,b,Undirected            | undirected
              from,to/a,firsthand/b,firsthand        | may stand for an empty cell
              from,to,note/a,b,"/c,d,"               | several lines
          review,study/R,"Ash 2001, Bay 2002"    | may be several
          from,to/a,b/Total,1                    | may be a total
          study,A,B/Pooled,1,0/Ash 2001,1,1/Bay 2002,0,1 | `Pooled`
              study,A,B/one,1,/two,0,1               | this cell is empty
          """)
  void aPlausibleReadingIsKeptWithOneNoticeThatAnAnswerRemoves(String rows, String notice) {
    String cells = rows.replace('/', '\n');
    assertThat(Harness.load(files("cells.csv", cells)).openInReading())
        .singleElement()
        .asString()
        .contains(notice);

    Preview open = preview(cells);
    assertThat(open.questions().get(0).settings().get(0).choices())
        .allSatisfy(
            choice -> {
              Preview answered = preview(cells, answer(open, choice.value()));
              if (answered.ready() && answered.questions().size() <= 1) {
                assertThat(
                        Harness.load(
                                files(
                                    "cells.csv",
                                    cells,
                                    "stemma-mapping.json",
                                    answered.mapping().toString()))
                            .openInReading()
                            .toString())
                    .doesNotContain(open.questions().get(0).message());
              }
            });
  }

  @Test
  void aRefusalProposesAMappingUnderWhichTheFileImports() {
    String cells = "Review,Size,Ash 2001,Bay 2002\nOld,18,1 - Yes,0 - No\nNew,20,1 - Yes,1 - Yes\n";
    var refusal =
        catchThrowableOfType(
            InputRefusedException.class, () -> Harness.load(files("m.csv", cells)));

    assertThat(refusal.errors()).hasSize(4);
    assertThat(
            Harness.contentOf(
                Harness.load(
                    files("m.csv", cells, "stemma-mapping.json", refusal.mapping().toString()))))
        .isEqualTo(
            Harness.contentOf(
                Harness.load(files("m.csv", "study,Old,New\nAsh 2001,1,1\nBay 2002,0,1"))));
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      quoteCharacter = '~',
      textBlock =
          """
          {'as': 'links', 'from': 'a', 'to': 'c'}            | /tables/0/to   | The columns of `1.csv` are `a`, `b`
          {'as': 'links', 'from': 1, 'to': 3}                | /tables/0/to   | `3`, which is not there
          {'as': 'links', 'from': 1}                         | /tables/0/to   | No column is given as `to`
          {'as': 'links', 'from': 1, 'to': 'a'}              | /tables/0/to   | the same column
          {'as': 'links', 'form': 1, 'to': 2}                | /tables/0      | form
          {'as': 'edges'}                                    | /tables/0/as   | links
          {'file': '2.csv', 'as': 'links', 'from': 1, 'to': 2} | /tables/0/file | The files are `1.csv`
          {'as': 'links', 'encoding': 'x', 'from': 1, 'to': 2} | /tables/0/encoding | `x`
          """)
  void aWrongMappingIsRefusedWithItsKey(String table, String pointer, String message) {
    InputError error =
        Uploaded.error(files("1.csv", "a,b\nx,y", "stemma-mapping.json", mapping(table)));
    assertThat(error.place().pointer()).isEqualTo(pointer);
    assertThat(error.message()).contains(message);
  }

  @Test
  void everyRowIsAccountedFor() {
    Snapshot snapshot =
        Harness.load(
            files(
                "1.csv",
                "My links\nfrom,relation,to\na,,b\n\na,,b\nc,,\nd,see,e\nfrom,relation,to\nb,,c",
                "stemma-mapping.json",
                mapping(
                    "{'as': 'links', 'from': 'from', 'relation': 'relation', 'to': 'to', 'words':"
                        + " {'see': 'skipped'}, 'confirmed': ['one-ended-rows']}")));
    assertThat(snapshot.tables().get(0).tally())
        .isEqualTo(
            "8 rows: 2 read, 1 repeated, 1 empty, 1 above the header (row 1), 1 with only one end"
                + " (row 6), 1 left out by the mapping (row 7), 1 with the header again (row 8)");
  }

  @Test
  void spellingsOfOneNameAreOneItemThatEachFinds() {
    Snapshot snapshot =
        Harness.load(
            files(
                "1.csv",
                "from,to\nThe\u00a0Post,https://doi.org/10.5555/AB\nThe  Post,doi:10.5555/ab"));
    assertThat(snapshot.records()).isEqualTo(2);
    assertThat(Harness.STEMMA.records().resolve(snapshot, "item", "doi:10.5555/ab"))
        .isEqualTo(new Ref("item", "10.5555/ab"));
    assertThat(Harness.STEMMA.records().resolve(snapshot, null, "The  Post"))
        .isEqualTo(new Ref("item", "The Post"));
  }

  @Test
  void aUsersOwnWordStaysOnTheLink() {
    Snapshot snapshot =
        Harness.load(
            files(
                "1.csv",
                "from,relation,to\na,Backed by,b\nc,backs,a",
                "stemma-mapping.json",
                mapping(
                    "{'as': 'links', 'from': 1, 'relation': 2, 'to': 3, 'words': {'backed by':"
                        + " 'supported by', 'backs': 'supports'}}")));
    assertThat(Harness.contentOf(snapshot)).contains("link a ASSESSES b", "link a ASSESSES c");
    assertThat(Harness.recordView(snapshot, "item", "a"))
        .contains("backed by | b", "supported by | c | relation: backs");
  }

  @Test
  void theNextSnapshotIsReadLikeTheOneItFollows() {
    Snapshot first =
        Harness.load(
                files(
                    "may.csv",
                    "old,new\na,b",
                    "stemma-mapping.json",
                    mapping("{'file': 'may.csv', 'as': 'links', 'from': 'new', 'to': 'old'}")),
                new ImportOptions(null, new StoreName("monthly"), null, null, false),
                Progress.SILENT)
            .snapshot();
    Snapshot next =
        Harness.load(
                files("june.csv", "old,new\nc,b"),
                new ImportOptions(null, null, first.id(), null, false),
                Progress.SILENT)
            .snapshot();

    assertThat(Harness.contentOf(next)).contains("link b DERIVED_FROM c");
    assertThat(Harness.findings(next)).extracting(Finding::rule).containsExactly("record-removed");
    assertThat(next.skipped()).extracting(Snapshot.Skipped::rule).containsExactly("id-reused");
  }

  @Test
  void aFileThatLooksLikeInputIsNoQuietSkipAndFailsAStrictImport() {
    Map<String, byte[]> folder =
        files(
            "f/good.csv",
            "from,to\na,b",
            "f/slip.csv",
            "form,to\nc,d",
            "f/README.txt",
            "These are the links that we found.");
    assertThat(Harness.load(folder).notices())
        .filteredOn(Snapshot.Notice::isCaveat)
        .extracting(Snapshot.Notice::file)
        .containsExactly("f/slip.csv");
    assertThatThrownBy(
            () ->
                Harness.load(
                    folder, new ImportOptions(null, null, null, null, true), Progress.SILENT))
        .isInstanceOf(InputRefusedException.class);
  }

  @ParameterizedTest
  @ValueSource(strings = {"", "{\"schema\": \"person", "<html>Not found</html>"})
  void aDamagedFileBesideItsLikeRefusesTheFolder(String content) {
    Map<String, byte[]> folder = Uploaded.folder("boatyard-autumn");
    folder.put("boatyard-autumn/history.json", content.getBytes(UTF_8));
    assertThat(Uploaded.error(folder).place().file()).endsWith("history.json");
  }

  @Test
  void turningTwiceChangesNothing() {
    String cells = "from,to\na,b";
    var turn = new Answer(preview(cells).tables().get(0).direction().key(), "turn");
    assertThat(preview(cells, turn).tables().get(0).sentences())
        .map(link -> link.from() + " " + link.verb() + " " + link.to())
        .containsExactly("b derived from a");
    assertThat(preview(cells, turn, turn).mapping()).isEqualTo(preview(cells).mapping());
  }

  @ParameterizedTest
  @ValueSource(
      strings = {
        "review,study,included\nA,One,Y\nA,Two,N\nB,One,Y\nB,Two,Y",
        "review,study\nA,One\nB,One\n,Two",
        "study,A,B\nOne,1,1\nTwo,0,1\nCCA,50%,",
        "[{\"Study\": \"One\", \"A\": 1, \"B\": 1}, {\"Study\": \"Two\", \"A\": 0, \"B\": 1}]",
        "Ref,study,A,B\n,One,x,x\n,Two,,x"
      })
  void whatIsProposedForAnOddTableIsThePlainOne(String cells) {
    assertThat(
            Harness.contentOf(
                Harness.load(
                    files(
                        "cells.csv",
                        cells,
                        "stemma-mapping.json",
                        preview(cells).mapping().toString()))))
        .isEqualTo(Harness.contentOf(Harness.load(files("m.csv", "study,A,B\nOne,1,1\nTwo,0,1"))));
  }

  @Test
  void keysFurtherInAreNotTakenForTheEndsOfLinks() {
    assertThat(
            preview(
                    "[{\"id\": \"a\", \"parents\": [\"b\"], \"valid\": {\"from\": \"2019\", \"to\":"
                        + " \"2020\"}}]")
                .tables()
                .get(0)
                .sentences())
        .map(link -> link.from() + " " + link.verb() + " " + link.to())
        .containsExactly("a derived from b");
    assertThat(
            preview(
                    "{\"graphs\": [{\"edges\": [{\"from\": \"a\", \"to\": \"b\"}, {\"from\": \"c\","
                        + " \"to\": \"d\"}]}]}")
                .ready())
        .isFalse();
    assertThat(
            preview("[{\"id\": \"a\", \"references\": [{\"doi\": \"b\"}, {\"title\": \"c\"}]}]")
                .questions())
        .anyMatch(question -> question.message().contains("have no name under"));
  }

  @ParameterizedTest
  @ValueSource(
      strings = {
        "id,label,study,review\na,A,one,two",
        "id,title,author,blinded,funded\na,T,U,yes,no",
        "id,checked\na,Y"
      })
  void anItemSheetStaysOneWhateverItsOtherColumnsAreCalled(String items) {
    assertThat(Harness.load(files("links.csv", "from,to\na,b", "items.csv", items)).records())
        .isEqualTo(2);
  }

  @Test
  void theSchemaHasEveryRelation() {
    assertThat(
            Json.read(ClasspathResources.text("META-INF/resources/static/schemas/mapping-v1.json"))
                .at("/$defs/relation/enum"))
        .map(JsonNode::asText)
        .containsExactlyInAnyOrderElementsOf(Relation.words());
  }

  @Test
  void aQuestionIsSettledLaterFromTheTablesThatWereKept() {
    Snapshot first =
        Harness.load(
            files(
                "alike.csv",
                """
                from,relation,to
                Claim,supported by,A
                Claim,supported by,B
                A,cites,Wire
                B,cites,WIRE
                """));
    Importer importer = Harness.STEMMA.importer();
    Function<Map<String, byte[]>, ImportTempFiles> withKept =
        more -> {
          ImportTempFiles spool = Uploaded.spool(more);
          Uncheck.run(() -> importer.addKept(first, spool));
          return spool;
        };
    Preview answered;
    try (ImportTempFiles spool = withKept.apply(Map.of())) {
      var kept = new ImportFiles(spool);
      answered = kept.preview(List.of(answer(kept.preview(List.of()), "same")));
    }
    try (ImportTempFiles spool =
        withKept.apply(files("stemma-mapping.json", answered.mapping().toString()))) {
      Snapshot second =
          importer
              .importSnapshot(
                  new ImportFiles(spool),
                  new ImportOptions(null, null, first.id(), null, false),
                  Progress.SILENT)
              .snapshot();
      assertThat(second.name()).isEqualTo("alike, settled");
      assertThat(second.openInReading()).isEmpty();
      assertThat(Harness.findings(second))
          .extracting(Finding::rule)
          .containsExactly("shared-origin");
      assertThat(Stream.of(first, second).map(importer.kept()::of)).allMatch(List::isEmpty);
    }
  }

  @Test
  void keptTablesGoWithTheirSnapshot() {
    Harness.clear();
    Snapshot snapshot = Harness.load(files("open.csv", "source,target\na,b"));
    assertThat(Harness.STEMMA.importer().kept().of(snapshot)).hasSize(1);
    Harness.STEMMA.deletions().delete(snapshot);
    assertThat(Harness.nodeCount()).isZero();
  }

  @Test
  void aDecisionOnLookAlikesEndsTheirCaveat() {
    Snapshot snapshot = Harness.load(files("decided.csv", "from,to\nA,Memo\nB,MEMO"));
    assertThat(Harness.STEMMA.support().caveatsOn(snapshot)).hasSize(1);
    Harness.STEMMA
        .sameOrigins()
        .decide(
            snapshot,
            new Ref("item", "Memo"),
            new Ref("item", "MEMO"),
            SameOrigin.Decision.COPY,
            new DecisionLog.Signature("a test", "One memo"));
    assertThat(Harness.STEMMA.support().caveatsOn(snapshot)).isEmpty();
  }

  @Test
  void aTableIsNoNewVersionOfAnotherFamily() {
    Snapshot lab = Harness.load(Uploaded.folder("five-witnesses"));
    assertThatThrownBy(
            () ->
                Harness.load(
                    files("links.csv", "from,to\na,b"),
                    new ImportOptions(null, null, lab.id(), null, false),
                    Progress.SILENT))
        .hasMessageContaining("cannot be a new version");
  }

  @Test
  void aYearIsADateThatListsShowAndFiltersFind() {
    Snapshot snapshot =
        Harness.load(
            files(
                "links.csv",
                "from,to\n2,1",
                "papers.csv",
                "ID,Title,Year\n1,Tides,2011\n2,Ferries,2015"));
    var summer =
        new RecordFilter(
            null,
            null,
            null,
            Instant.parse("2011-06-01T00:00:00Z"),
            Instant.parse("2011-09-01T00:00:00Z"),
            null,
            RecordFilter.Sort.ID);
    assertThat(Harness.STEMMA.search().list(snapshot, summer, PageRequest.ALL).items())
        .map(row -> row.summary().title() + " " + row.date())
        .containsExactly("Tides 2011");
  }

  @Test
  void aChangedLinkIsOneChange() {
    assertThat(
            FieldChange.between(
                "{\"links\": [[\"cites\", \"Radio\"]]}", "{\"links\": [[\"cites\", \"Blog\"]]}"))
        .map(change -> change.field() + change.before() + change.after())
        .containsExactly("links[\"cites\",\"Radio\"][\"cites\",\"Blog\"]");
  }

  @Test
  void sourceAndTargetAreACaveatUnlessAPreviewHasShownAnAnswer() {
    String cells = "source,target\na,b";
    assertThat(Harness.load(files("edges.csv", cells)).openInReading())
        .singleElement()
        .asString()
        .contains("points the other way");
    assertThat(preview(cells).questions().get(0).settings().get(0).chosen()).isEqualTo("keep");
    assertThat(
            preview(cells, answer(preview(cells), "turn"))
                .tables()
                .get(0)
                .sentences()
                .get(0)
                .from())
        .isEqualTo("b");
  }
}
