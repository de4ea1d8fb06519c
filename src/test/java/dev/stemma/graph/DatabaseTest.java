package dev.stemma.graph;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.stemma.testing.Harness;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Optional;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

@Tag("slow")
class DatabaseTest {
  @TempDir Path folder;

  private static void assertRefuses(ServerAddress address, String password) {
    assertThatThrownBy(
            () ->
                Graph.connect(
                    new ServerAddress(address.uri(), "neo4j", password, Optional.empty())))
        .hasMessageContaining("did not accept");
  }

  /**
   * No statement changes the password of a new store, so what holds after the start held during it.
   */
  @Test
  void theEmbeddedDatabasePersistsAndTakesOnlyThePasswordOfThisStart() throws IOException {
    ServerAddress first;
    try (var neo4j = new EmbeddedNeo4j(folder);
        var graph = Graph.connect(neo4j.address())) {
      first = neo4j.address();
      graph.write(Cypher.of("CREATE (:Kept)"));
      assertThat(first.uri()).startsWith("bolt://127.0.0.1:");
      assertRefuses(first, "neo4j");
      assertRefuses(first, "");
    }
    try (var neo4j = new EmbeddedNeo4j(folder);
        var graph = Graph.connect(neo4j.address())) {
      assertThat(graph.read(Cypher.of("MATCH (n:Kept) RETURN n"))).hasSize(1);
      assertRefuses(neo4j.address(), first.password());
    }
  }

  @Test
  void aDataFolderFromANewerStemmaIsRefusedUntouched() throws IOException {
    Path version = Files.writeString(folder.resolve("format-version"), (Schema.VERSION + 1) + "\n");

    assertThatThrownBy(() -> Database.in(folder, Database.Use.COMMAND, () -> {}))
        .hasMessageContaining("newer Stemma");
    assertThat(folder.toFile().list()).containsExactly("format-version");
    assertThat(version).hasContent("" + (Schema.VERSION + 1));
  }

  @Test
  void aServerWrittenByANewerStemmaIsRefused() {
    Cypher setVersion = Cypher.of("MATCH (s:StemmaSchema) SET s.version = $version");
    Harness.GRAPH.write(setVersion.with("version", Schema.VERSION + 1));
    try {
      assertThatThrownBy(() -> Graph.connect(Harness.ADDRESS)).hasMessageContaining("newer Stemma");
    } finally {
      Harness.GRAPH.write(setVersion.with("version", Schema.VERSION));
    }
  }
}
