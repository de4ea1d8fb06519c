package dev.stemma.cli;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.JsonNode;
import dev.stemma.cli.terminal.Terminal;
import dev.stemma.testing.Draft;
import dev.stemma.testing.Harness;
import dev.stemma.util.Json;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;
import org.apache.commons.io.output.BrokenOutputStream;
import org.apache.commons.lang3.ArrayUtils;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

@Tag("slow")
class CommandsTest {
  private static final String FLAWED = "examples/botched-migration";

  @TempDir Path folder;

  private record Run(int status, String out, String err) {
    JsonNode json() {
      return Json.read(out);
    }
  }

  private static Run stemma(String... args) {
    return stemma(false, args);
  }

  private static Run stemma(boolean onTerminal, String... args) {
    var out = new ByteArrayOutputStream();
    var err = new ByteArrayOutputStream();
    int status = Main.run(Terminal.of(out, err, onTerminal, onTerminal), Harness.ENVIRONMENT, args);
    return new Run(status, out.toString(UTF_8), err.toString(UTF_8));
  }

  @BeforeEach
  void startEmpty() {
    Harness.clear();
  }

  @Test
  void theExitStatusTellsWhatWasFound() {
    assertThat(stemma("import", "examples/five-witnesses").status()).isZero();
    assertThat(stemma("findings", "five-witnesses", "--fail-on", "warning").status()).isEqualTo(1);
    assertThat(stemma("import", FLAWED, "--strict").status()).isEqualTo(1);
    assertThat(stemma("import", FLAWED, "--fail-on", "never").status()).isZero();
    assertThat(stemma("import", "pom.xml").status()).isEqualTo(2);
    assertThat(stemma("import", "no-such-file").status()).isEqualTo(2);
    assertThat(stemma("findings", "five-witnesses", "--rule", "shared-orign").err())
        .contains("Did you mean `shared-origin`?");
    assertThat(stemma("findings", "five-witness", "--severity", "fatal").status()).isEqualTo(2);
    assertThat(stemma().status()).isEqualTo(2);
  }

  @Test
  void aRefusalPointsAtTheFaultInTheFileAsItWasTyped() throws IOException {
    Path file =
        Files.writeString(
            folder.resolve("a.json"),
            "{\"schema\": \"capability_epistemics/v1\",\n"
                + "\"claims\": 1, \"evaluations\": [], \"evidence_records\": []}");

    Run run = stemma("audit", file.toString());

    assertThat(run.out()).isEmpty();
    assertThat(run.err())
        .contains("--> " + file + ":2:11 (/claims)\n   | \"claims\": 1,", "\n   |           ^\n");
    assertThat(
            stemma("audit", file.toString(), "--format", "json")
                .json()
                .at("/errors/0/pointer")
                .asText())
        .isEqualTo("/claims");
  }

  @Test
  void aServerForOthersRefusesToStartWithoutUsers() {
    Run run = stemma("serve", "--host", "0.0.0.0", "--data", folder.toString());

    assertThat(run.status()).isEqualTo(2);
    assertThat(run.err()).contains("stemma users NAME --role admin");
  }

  @Test
  void progressShowsOnATerminalAndNotInAPipe() {
    assertThat(stemma(true, "import", FLAWED).err()).contains("auditing", "100%");
    assertThat(stemma("import", "examples/pottery-studio").err()).isEmpty();
  }

  @Test
  void aSnapshotIsKnownByItsNameOrTheStartOfItsId() {
    String id =
        stemma("import", "examples/five-witnesses", "--name", "welder", "--format", "json")
            .json()
            .path("id")
            .asText();

    assertThat(stemma("origins", "welder", "panel-review", "--bearing", "supports").out())
        .startsWith("5 records support this. They count as at most 2");
    assertThat(stemma("lineage", id.substring(0, 6), "foreman-report", "--limit", "2").out())
        .contains("These are the nearest 2 of");
    assertThat(stemma("support", "welder", "pipe-welding").out())
        .contains("assesses evidence foreman-report (supports)");
    assertThat(stemma("impact", "welder", "site-visit-note").out()).contains("panel-review");
    assertThat(stemma("delete", "welder").status()).isZero();
    assertThat(stemma("snapshots", "--format", "json").json().path("total").asInt()).isZero();
  }

  @Test
  void anExportImportsAgainToTheSameBytes() throws IOException {
    Path exported = folder.resolve("again.json");
    stemma("import", FLAWED);
    stemma("export", "botched-migration", "--as", "canonical", "-o", exported.toString());
    stemma("import", exported.toString());

    assertThat(stemma("export", "again", "--as", "canonical").out())
        .isEqualTo(Files.readString(exported))
        .isEqualTo(stemma("export", "again", "--as", "canonical", "-o", "-").out())
        .startsWith("{\"claims\":[{");
  }

  @Test
  void aRecordsTextCannotSteerTheTerminal() throws IOException {
    Path file =
        Files.writeString(
            folder.resolve("x.json"),
            Draft.file(Draft.evidence("e").with("summary", "a\u001b[2J\u009b\u202eb")));
    stemma("import", file.toString());

    for (Run run :
        List.of(
            stemma("records", "x"),
            stemma("record", "x", "e"),
            stemma("lineage", "x", "e"),
            stemma("record", "x", "e", "--format", "json"))) {
      assertThat(run.out())
          .containsIgnoringCase("a\\u001b[2J\\u009b\\u202eb")
          .doesNotContain("\u001b", "\u009b", "\u202e");
    }
  }

  @ParameterizedTest
  @CsvSource({"No space left on device, 3", "Broken pipe, 0"})
  void resultsThatCannotBeWrittenAreAFailureUnlessTheReaderLeft(String reason, int status) {
    var full = new BrokenOutputStream(() -> new IOException(reason));

    assertThat(
            Main.run(
                Terminal.of(full, new ByteArrayOutputStream(), false, false), Map.of(), "rules"))
        .isEqualTo(status);
  }

  @Test
  void aFewCharactersOfAnIdDeleteNothing() {
    String id = stemma("import", FLAWED, "--format", "json").json().path("id").asText();

    assertThat(stemma("delete", id.substring(0, 3)).status()).isEqualTo(2);
    assertThat(stemma("delete", id.substring(0, 4)).status()).isZero();
  }

  @Test
  void aFolderThatIsNamedIsReadThoughItIsHiddenOrLinksToItself() throws IOException {
    Path hidden = Files.createDirectory(folder.resolve(".export"));
    Files.writeString(hidden.resolve("records.json"), Draft.file(Draft.evidence("e")));
    Files.createSymbolicLink(hidden.resolve("again"), hidden);

    assertThat(
            stemma(
                    "import",
                    hidden.toString(),
                    Files.createDirectory(folder.resolve("other")).toString())
                .out())
        .contains("in 1 record");
  }

  @Test
  void aSuccessorIsCheckedAndItsChangesAreShown() {
    stemma("import", "examples/boatyard-spring", "--store", "yard");

    assertThat(
            stemma("import", "examples/boatyard-autumn", "--follows", "boatyard-spring").status())
        .isEqualTo(1);
    assertThat(stemma("diff", "boatyard-spring", "boatyard-autumn").out())
        .contains(
            "changed evidence garboard-soak-test",
            "outcome/status\n      - \"failure\"\n      + \"success\"",
            "new error[id-reused]",
            "has the fingerprint");
    assertThat(stemma("stores", "yard").out()).contains("2 added, 0 removed, 1 changed");
    assertThat(stemma("clear-ledger", "yard").status()).isZero();
    assertThat(stemma("stores", "--format", "json").json().at("/items/0/boundIds").asInt(-1))
        .isZero();
  }

  @Test
  void whatPeopleRecordedIsDeletedOnlyByForce() {
    stemma("import", FLAWED, "--name", "loose");
    stemma("import", FLAWED, "--name", "stored", "--store", "yard");
    Stream.of("loose", "stored")
        .forEach(
            name ->
                stemma(
                    "triage",
                    name,
                    "--all",
                    "--rule",
                    "self-derivation",
                    "--as",
                    "accepted",
                    "--by",
                    "Kim",
                    "--reason",
                    "Known."));

    assertThat(stemma("delete", "loose").err()).contains("also deletes 1 mark", "--force");
    assertThat(stemma("delete", "loose", "--force").status()).isZero();
    assertThat(stemma("delete", "stored").err()).contains("stay in the store yard");
    assertThat(stemma("clear-ledger", "yard").err()).contains("also deletes 1 mark", "--force");
    assertThat(stemma("stores", "yard").status()).isZero();
    assertThat(stemma("clear-ledger", "yard", "--force").out()).contains("removed the store yard");
  }

  @Test
  void anAuditThatLeftATableUnreadFailsUnlessAMappingSkipsIt() throws IOException {
    Files.writeString(folder.resolve("links.csv"), "from,to\na,b\n");
    Files.writeString(folder.resolve("more.csv"), "Who,Whom,Weight\nc,d,1\nd,e,2\n");
    Path baseline = folder.resolve(".known.json");

    Run unread = stemma("audit", folder.toString(), "--write-baseline", baseline.toString());
    assertThat(unread.status()).isEqualTo(2);
    assertThat(unread.out()).contains("caveat: more.csv");
    assertThat(baseline).doesNotExist();

    Files.writeString(
        folder.resolve("stemma-mapping.json"),
"""
{"schema": "stemma_mapping/v1", "tables": [
  {"file": "links.csv", "as": "links", "from": "from", "to": "to"},
  {"file": "more.csv", "as": "skipped"}]}
""");
    assertThat(stemma("audit", folder.toString()).status()).isZero();
  }

  @ParameterizedTest
  @ValueSource(
      strings = {
        "summary",
        "summary --show all",
        "origins overview",
        "overlap overview",
        "what-if overview",
        "exposure",
        "double-counts",
        "sources",
        "claims",
        "findings",
        "retract"
      })
  void everyAnswerEndsWithItsCaveats(String command) {
    stemma("import", "examples/walking-reviews");

    assertThat(stemma(ArrayUtils.insert(1, command.split(" "), "walking-reviews")).out())
        .contains("caveat: Nobody has decided on");
  }
}
