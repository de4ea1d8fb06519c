package dev.stemma.format.lwc;

import static dev.stemma.testing.SqliteStores.database;
import static dev.stemma.testing.SqliteStores.sql;
import static dev.stemma.testing.SqliteStores.wiki;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.tuple;

import dev.stemma.model.Finding;
import dev.stemma.model.Severity;
import dev.stemma.model.Snapshot;
import dev.stemma.testing.Harness;
import dev.stemma.testing.Uploaded;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.sql.Connection;
import java.sql.DriverManager;
import java.sql.SQLException;
import java.sql.Statement;
import java.util.Arrays;
import java.util.HashMap;
import java.util.Map;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class LwcTest {
  @Test
  void commitsThatAreOnlyInTheLogAreRead(@TempDir Path folder) throws SQLException, IOException {
    Path file = folder.resolve("wiki.db");
    try (Connection running = DriverManager.getConnection("jdbc:sqlite:" + file);
        Statement statement = running.createStatement()) {
      statement.execute("PRAGMA journal_mode = WAL");
      statement.executeUpdate(sql("wiki"));
      byte[] main = Files.readAllBytes(file);

      Snapshot snapshot =
          Harness.load(
              Map.of(
                  "wiki.db",
                  main,
                  "wiki.db-wal",
                  Files.readAllBytes(folder.resolve("wiki.db-wal")),
                  "wiki.db-shm",
                  new byte[8]));

      assertThat(snapshot.records()).isEqualTo(7);
      assertThat(snapshot.notices()).isEmpty();
      assertThat(Uploaded.error(Map.of("wiki.db", main)).message()).contains("-wal");
    }
  }

  @Test
  void theExampleIsWhatItsSqlMakesInWhateverEncoding() {
    Map<String, byte[]> made = new HashMap<>();
    Stream.of("wiki", "practice", "book")
        .forEach(store -> made.put(store, database("PRAGMA encoding = 'UTF-16le';" + sql(store))));

    assertThat(Harness.contentOf(Harness.load(made)))
        .isEqualTo(Harness.contentOf(Harness.load(Uploaded.folder("bakery-wiki"))));
  }

  @Test
  void rulesWhoseTablesOrStoresAreMissingAreListedAsSkipped() {
    Map<String, byte[]> files = new HashMap<>(wiki("DROP TABLE source_path_revisions;"));
    files.put("practice.db", database(sql("practice")));

    Snapshot snapshot = Harness.load(files);

    assertThat(snapshot.skipped())
        .extracting(Snapshot.Skipped::rule)
        .contains("superseded-source-cited", "item-source-drift");
    assertThat(Harness.findings(snapshot))
        .extracting(Finding::rule)
        .doesNotContain("dangling-reference");
  }

  @Test
  void aNewerStoreIsReadAndNamedAsSuch() {
    assertThat(Harness.load(wiki("PRAGMA user_version = 21;")).notices())
        .singleElement()
        .asString()
        .contains("version 21", "newer");
  }

  @Test
  void aLoopOfEventsIsAnErrorAndOneOfPagesAWarning() {
    Snapshot snapshot =
        Harness.load(
            wiki(
                """
                INSERT INTO memory_relations VALUES ('e1', 0, 'supersedes', 'e2', 'b'), ('e2', 0, 'supersedes', 'e1', 'b');
                INSERT INTO semantic_relations VALUES ('DEPENDS_ON', 'page:long-bake', 'source:1', ''), ('REFINES', 'source:1', 'page:long-bake', '');
                """));

    assertThat(Harness.findings(snapshot))
        .filteredOn(finding -> finding.rule().equals("derivation-cycle"))
        .extracting(finding -> finding.record().kind(), Finding::severity)
        .containsExactly(tuple("event", Severity.ERROR), tuple("page", Severity.WARNING));
  }

  @Test
  void whatCannotBeReadIsRefusedWithItsCause() {
    byte[] whole = database(sql("wiki"));

    assertThat(
            Uploaded.error(
                    Map.of(
                        "in/wiki.db",
                        Arrays.copyOf(whole, whole.length / 2),
                        "in/book.db",
                        database(sql("book"))))
                .message())
        .contains("damaged or cut off");
    assertThat(Uploaded.error(Map.of("x.db", database("CREATE TABLE t (a);"))).message())
        .contains("none of llm-wiki-cli's");
    assertThat(Uploaded.error(wiki("DROP TABLE links; CREATE VIEW links AS SELECT 1;")).message())
        .contains("lacks the table links");
    assertThat(Uploaded.error(wiki("ALTER TABLE sources DROP COLUMN origin;")).place().pointer())
        .isEqualTo("/sources/origin");
    assertThat(Uploaded.error(Uploaded.texts("LWCARC01\0\0")).message())
        .contains("lwc checkpoint create");
  }
}
