package dev.stemma.graph;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.JsonNode;
import dev.stemma.Stemma;
import dev.stemma.ingest.ImportFiles;
import dev.stemma.ingest.ImportOptions;
import dev.stemma.ingest.ImportTempFiles;
import dev.stemma.ingest.Progress;
import dev.stemma.model.StoreName;
import dev.stemma.testing.Traces;
import dev.stemma.testing.Uploaded;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;
import org.apache.commons.io.function.Uncheck;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

@Tag("slow")
class ErasedDataTest {
  /**
   * Long, and with letters beyond ASCII, since Neo4j packs a short or plain text into fewer bits.
   */
  private static final String SECRET = "Erased-from-the-disk ✓ ".repeat(4);

  private static final StoreName STORE = new StoreName("traces");

  private static List<Path> holdingTheSecret(Path folder) throws IOException {
    try (Stream<Path> files = Files.walk(folder)) {
      return files
          .filter(Files::isRegularFile)
          .filter(
              file ->
                  new String(Uncheck.get(() -> Files.readAllBytes(file)), UTF_8)
                      .contains("Erased-from-the-disk"))
          .toList();
    }
  }

  @Test
  void whatWasErasedLeavesTheDiskAndAllElseStays(@TempDir Path folder) throws IOException {
    try (Stemma stemma = Stemma.open(Map.of(), folder, () -> {})) {
      for (JsonNode event :
          List.of(Traces.event("e", "/query/purpose = '" + SECRET + "'"), Traces.tombstone("e"))) {
        try (ImportTempFiles spool = Uploaded.spool(Uploaded.texts(event.toString()))) {
          stemma
              .importer()
              .importSnapshot(
                  new ImportFiles(spool),
                  new ImportOptions(null, STORE, null, null, false),
                  Progress.SILENT);
        }
      }
      assertThat(stemma.erasures().erase(STORE)).hasSize(1);
    }
    assertThat(holdingTheSecret(folder)).isNotEmpty();

    assertThat(Stemma.finishErasing(Map.of(), folder)).isTrue();

    assertThat(holdingTheSecret(folder)).isEmpty();
    try (Stemma stemma = Stemma.open(Map.of(), folder, () -> {})) {
      assertThat(stemma.stores().get(STORE).snapshots()).hasSize(2);
    }
  }

  @ParameterizedTest
  @CsvSource({"neo4j, neo4j.next, old", "neo4j.last, neo4j.next, new", "neo4j.last, neo4j, new"})
  void aRewriteThatWasCutShortLeavesOneWholeDatabase(
      String old, String fresh, String kept, @TempDir Path folder) throws IOException {
    Files.writeString(Files.createDirectory(folder.resolve(old)).resolve("store"), "old");
    Files.writeString(Files.createDirectory(folder.resolve(fresh)).resolve("store"), "new");

    assertThat(new DataFolder(folder).prepare().resolve("store")).hasContent(kept);
    assertThat(folder).isDirectoryNotContaining("glob:**/neo4j.*");
  }
}
