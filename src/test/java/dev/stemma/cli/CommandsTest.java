package dev.stemma.cli;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.JsonNode;
import dev.stemma.model.Json;
import dev.stemma.testing.Draft;
import dev.stemma.testing.Harness;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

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
    int status =
        Main.run(new Terminal(out, err, onTerminal, onTerminal), Harness.ENVIRONMENT, args);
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
        .startsWith("These 5 supporting records count as at most 2");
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
}
