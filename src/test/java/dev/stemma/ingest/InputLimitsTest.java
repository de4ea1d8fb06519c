package dev.stemma.ingest;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.stream.Collectors.joining;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.stemma.model.InputError;
import dev.stemma.model.InputLimit;
import dev.stemma.model.Snapshot;
import dev.stemma.store.Staging;
import dev.stemma.support.DoubleCount;
import dev.stemma.testing.Harness;
import dev.stemma.testing.SqliteStores;
import dev.stemma.testing.Uploaded;
import dev.stemma.util.Problem;
import java.io.IOException;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.Test;

/** Both sides of each limit. Those that would take gigabytes to reach are lowered. */
class InputLimitsTest {
  private static final String LINKS = "from,to\na,b\n";

  @AfterEach
  void restoreDefaults() {
    Stream.of(InputLimit.values()).map(InputLimit::variable).forEach(System::clearProperty);
  }

  private static void assertLimit(InputLimit ceiling, long needed, Map<String, byte[]> files) {
    System.setProperty(ceiling.variable(), String.valueOf(needed));
    assertThat(complaint(files)).isEmpty();
    System.setProperty(ceiling.variable(), String.valueOf(needed - 1));
    assertThat(complaint(files)).contains(ceiling.variable());
  }

  private static String complaint(Map<String, byte[]> files) {
    try {
      return Uploaded.errors(files).stream().map(InputError::message).collect(joining());
    } catch (Problem problem) {
      return problem.getMessage();
    }
  }

  @Test
  void theSizeOfAFile() {
    assertLimit(InputLimit.FILE_BYTES, LINKS.length(), Uploaded.texts(LINKS, LINKS));
  }

  @Test
  void whatAZipUnpacksTo() throws IOException {
    assertLimit(
        InputLimit.UNPACKED_BYTES,
        LINKS.length() + 100_000L,
        Map.of(
            "a.zip",
            Uploaded.zip(Map.of("links", LINKS.getBytes(UTF_8), "zeros", new byte[100_000]))));
  }

  @Test
  void theEntriesOfAZipOrAFolder() throws IOException {
    assertLimit(
        InputLimit.FILES, 3, Map.of("a.zip", Uploaded.zip(Uploaded.texts(LINKS, LINKS, LINKS))));
    assertLimit(InputLimit.FILES, 3, Uploaded.texts(LINKS, LINKS, LINKS));
  }

  @Test
  void nesting() {
    assertLimit(
        InputLimit.NESTING,
        200,
        Uploaded.texts(
            "{\"entity\": {\"e\": {\"a\": " + "[".repeat(197) + "]".repeat(197) + "}}}"));
  }

  @Test
  void theLengthOfATextInEachSortOfFile() {
    int longest = 4 << 20;
    String report = Uploaded.example("notekeeper-report/epistemic.md");

    assertLimit(
        InputLimit.TEXT_LENGTH,
        longest,
        Uploaded.texts("{\"entity\": {\"e\": {\"a\": \"" + "x".repeat(longest) + "\"}}}"));
    assertLimit(InputLimit.TEXT_LENGTH, 1000, Uploaded.texts(LINKS + "x".repeat(1000) + ",b"));
    assertLimit(InputLimit.TEXT_LENGTH, report.length(), Uploaded.texts(report));
    assertLimit(
        InputLimit.TEXT_LENGTH,
        1000,
        SqliteStores.wiki("UPDATE pages SET body = hex(zeroblob(500));"));
  }

  @Test
  void theRowsOfAnExport() {
    Snapshot snapshot = Harness.load(Uploaded.folder("five-witnesses"));
    System.setProperty(InputLimit.EXPORT_ROWS.variable(), "1");

    assertThatThrownBy(
            () ->
                Harness.STEMMA
                    .exports()
                    .doubleCounts(
                        snapshot,
                        new DoubleCount.Filter(
                            DoubleCount.Show.ALL, null, null, null, null, null, null),
                        false))
        .hasMessageContaining(InputLimit.EXPORT_ROWS.variable());
  }

  @Test
  void aControlCharacterIsNamedByItsRow() {
    InputError error = Uploaded.error(Uploaded.texts(LINKS + "c\u0001,d"));

    assertThat(error.place().line()).isEqualTo(3);
    assertThat(error.message()).contains("control character");
  }

  @Test
  void importsAtOnce() {
    try (var staging = new Staging(Harness.GRAPH)) {
      var importer = Harness.importerOn(staging);
      List<Importer.Slot> slots =
          Stream.generate(importer::admit).limit(InputLimit.IMPORTS.value()).toList();

      assertThatThrownBy(importer::admit).hasMessageContaining(InputLimit.IMPORTS.variable());
      slots.get(0).close();
      assertThat(importer.admit()).isNotNull();
    }
  }

  @Test
  void aLimitThatIsNoNumberIsNotTakenForNone() {
    System.setProperty(InputLimit.FILE_BYTES.variable(), "4G");

    assertThat(complaint(Uploaded.texts(LINKS))).contains("must be a whole number");
  }
}
