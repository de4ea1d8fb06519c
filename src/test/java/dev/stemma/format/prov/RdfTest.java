package dev.stemma.format.prov;

import static dev.stemma.testing.Harness.STEMMA;
import static org.assertj.core.api.Assertions.assertThat;

import dev.stemma.ingest.ImportFiles;
import dev.stemma.ingest.ImportOptions;
import dev.stemma.ingest.ImportTempFiles;
import dev.stemma.ingest.Progress;
import dev.stemma.model.Caveat;
import dev.stemma.model.Snapshot;
import dev.stemma.support.SupportGraph;
import dev.stemma.testing.Harness;
import dev.stemma.testing.Lists;
import dev.stemma.testing.Uploaded;
import java.io.IOException;
import java.io.StringReader;
import java.io.StringWriter;
import java.net.InetAddress;
import java.net.InetSocketAddress;
import java.nio.channels.ServerSocketChannel;
import java.util.List;
import org.eclipse.rdf4j.rio.RDFFormat;
import org.eclipse.rdf4j.rio.Rio;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class RdfTest {
  private static final String PREFIXES =
      "@prefix prov: <http://www.w3.org/ns/prov#> . @prefix : <https://example.org/> .\n";

  private static Snapshot load(String name, String text, String... options) {
    try (ImportTempFiles spool = Uploaded.spool(Lists.files(name, text))) {
      return STEMMA
          .importer()
          .importSnapshot(
              new ImportFiles(spool, List.of(options)), ImportOptions.DEFAULTS, Progress.SILENT)
          .snapshot();
    }
  }

  private static List<String> linksOf(Snapshot snapshot) {
    SupportGraph graph = STEMMA.support().of(snapshot).graph();
    return graph.edges().stream()
        .map(
            edge ->
                (graph.ref(edge.from()) + " " + edge.type() + " " + graph.ref(edge.to()))
                    .replace("https://example.org/", ""))
        .sorted()
        .toList();
  }

  private static List<String> inferredFrom(String turtle) {
    Snapshot snapshot = load("run.ttl", PREFIXES + turtle, "infer-derivations");
    assertThat(snapshot.openInReading())
        .extracting(Caveat::sort)
        .containsExactly(Caveat.Sort.INFERRED);
    assertThat(snapshot.findings().error()).isZero();
    return linksOf(snapshot).stream()
        .filter(link -> link.contains("_FROM"))
        .map(link -> link.replaceAll("entity |\\w+_FROM ", ""))
        .toList();
  }

  @ParameterizedTest
  @ValueSource(strings = {"a.ttl", "a.trig", "a.nt", "a.nq", "a.rdf", "a.jsonld"})
  void eachSyntaxGivesTheSameLinksWhateverItsFileIsCalled(String name) throws IOException {
    var text = new StringWriter();
    Rio.write(
        Rio.parse(new StringReader(Uploaded.example("bird-count/survey.ttl")), RDFFormat.TURTLE),
        text,
        Rio.getWriterFormatForFileName(name).orElseThrow());

    assertThat(linksOf(load("upload", text.toString())))
        .isEqualTo(linksOf(Harness.load(Uploaded.folder("bird-count"))))
        .contains("entity estuary/county-tally DERIVED_FROM entity estuary/field-sheet");
  }

  @Test
  void aRelationIsOneLinkInHoweverManyFormsItIsStated() {
    assertThat(
            linksOf(
                load(
                    "a.ttl",
                    PREFIXES
                        + ":e prov:wasGeneratedBy :a ; prov:qualifiedGeneration [ prov:activity :a"
                        + " ] ; prov:wasRevisionOf :d ; prov:wasDerivedFrom :d . :a prov:generated"
                        + " :e .")))
        .containsExactly("entity e DERIVED_FROM entity d", "entity e GENERATED_BY activity a");
  }

  @Test
  void anAddressWhoseSchemeIsAlsoAPrefixStaysWhatItIs() {
    assertThat(
            linksOf(
                load(
                    "a.ttl",
                    PREFIXES
                        + "@prefix tag: <https://example.org/> . tag:e prov:wasDerivedFrom <tag:e>"
                        + " .")))
        .containsExactly("entity e DERIVED_FROM entity tag:e");
  }

  @ParameterizedTest
  @ValueSource(
      strings = {
        ":e prov:wasDerivedfrom :d .",
        ":e prov:generatedAt '2020' .",
        ":e <https://www.w3.org/ns/prov#wasDerivedFrom> :d .",
        ":e prov:qualifiedDerivation [ prov:entity :d ; prov:activity :a ] .",
        ":e prov:wasDerivedFrom 'd' .",
        "[] a prov:Derivation ; prov:entity :d ."
      })
  void aStatementThatIsNotUnderstoodCountsAsUnread(String statement) {
    assertThat(load("a.ttl", PREFIXES + ":e a prov:Entity . " + statement).openInReading())
        .extracting(Caveat::sort)
        .containsExactly(Caveat.Sort.UNREAD);
  }

  @Test
  void aFileThatIsCutOffIsRefusedAtItsLine() {
    assertThat(
            Uploaded.error(
                    Lists.files("a.ttl", PREFIXES + ":e a prov:Entity .\n:e prov:wasDerivedFrom ["))
                .place()
                .line())
        .isEqualTo(3);
  }

  @ParameterizedTest
  @ValueSource(
      strings = {
        "{'@context': 'HERE', '@id': 'urn:e', '@type': 'prov:Entity'}",
        "{'@context': {'@version': 1.1, '@import': 'HERE'}, '@id': 'urn:e', '@type':"
            + " 'prov:Entity'}",
        "<?xml version='1.0'?><!DOCTYPE r SYSTEM 'HERE'><rdf:RDF"
            + " xmlns:rdf='http://www.w3.org/1999/02/22-rdf-syntax-ns#'"
            + " xmlns:prov='http://www.w3.org/ns/prov#'/>"
      })
  void nothingIsFetched(String text) throws IOException {
    try (ServerSocketChannel listener =
        ServerSocketChannel.open()
            .bind(new InetSocketAddress(InetAddress.getLoopbackAddress(), 0))) {
      listener.configureBlocking(false);
      String address = "http://127.0.0.1:" + listener.socket().getLocalPort() + "/context";

      assertThat(
              Uploaded.error(
                      Lists.files("upload", text.replace("HERE", address).replace('\'', '"')))
                  .message())
          .contains(text.startsWith("<") ? "DOCTYPE" : address, "fetch");
      assertThat(listener.accept()).isNull();
    }
  }

  @Test
  void inferenceCrossesCopiesOfOneContentAndTakesNoShortCutThroughTheWorkflow() {
    assertThat(
            inferredFrom(
                """
                :workflow prov:used :given . :result prov:wasGeneratedBy :workflow, :sort .
                :sort prov:used :read ; prov:qualifiedStart [ prov:hadActivity :workflow ] .
                :written prov:wasGeneratedBy :reverse . :reverse prov:used :input .
                :read prov:specializationOf <urn:hash::sha1:1> . :written prov:specializationOf <urn:hash::sha1:1> .
                """))
        .containsExactly("read written", "result read", "written input");
  }

  @Test
  void stepsThatUndoEachOtherMakeNoError() {
    assertThat(
            inferredFrom(
                """
                :b prov:wasGeneratedBy :there . :there prov:used :a . :c prov:wasGeneratedBy :back . :back prov:used :b .
                :a prov:specializationOf <urn:hash::sha1:1> . :c prov:specializationOf <urn:hash::sha1:1> .
                """))
        .contains("b a", "c b");
  }

  @Test
  void inferenceGoesThroughAGeneratedFolderAndAStepThatPassesAFileOn() {
    assertThat(
            inferredFrom(
                ":dir prov:wasGeneratedBy :split ; prov:hadMember :f . :split prov:used :a . :out"
                    + " prov:wasGeneratedBy :join . :join prov:used :f ."))
        .containsExactly("dir a", "f dir", "out f");
    assertThat(
            inferredFrom(
                """
                :checked prov:wasGeneratedBy :check . :check prov:used :a, :b . :out prov:wasGeneratedBy :next . :next prov:used <urn:hash::sha1:1> .
                :a prov:specializationOf <urn:hash::sha1:1> . :checked prov:specializationOf <urn:hash::sha1:1> .
                """))
        .contains("checked b", "urn:hash::sha1:1 checked");
  }

  @Test
  void jsonLdThatTheLibraryWouldReadInPartIsNotPassedAsWhole() {
    String entity =
        "{'@context': {'prov': 'http://www.w3.org/ns/prov#'}, '@id': 'urn:e', '@type': 'prov:Entity' MORE}"
            .replace('\'', '"');

    assertThat(
            load("a.jsonld", entity.replace("MORE", ", \"wasDerivedFrom\": \"urn:d\""))
                .openInReading())
        .extracting(Caveat::sort)
        .containsExactly(Caveat.Sort.UNREAD);
    assertThat(
            Uploaded.error(Lists.files("a.jsonld", entity.replace("MORE", "").repeat(2))).message())
        .contains("more text");
    assertThat(
            Uploaded.error(
                    Lists.files(
                        "a.jsonld",
                        entity.replace("MORE", "").replace("urn:e", "final report.pdf")))
                .message())
        .contains("%20");
  }

  @Test
  void aFileOfTheSameNameIsLeftOutOnlyIfItAddsNothing() {
    String link = "<urn:e> <http://www.w3.org/ns/prov#wasDerivedFrom> <urn:d> .\n";

    assertThat(linksOf(Harness.load(Lists.files("run.nt", link, "run.ttl", link)))).hasSize(1);
    assertThat(
            linksOf(
                Harness.load(
                    Lists.files("run.nt", link, "run.ttl", link.replace("urn:d", "urn:c")))))
        .hasSize(2);
  }
}
