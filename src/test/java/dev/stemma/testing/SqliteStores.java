package dev.stemma.testing;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.sql.Connection;
import java.sql.DriverManager;
import java.sql.SQLException;
import java.sql.Statement;
import java.util.Map;

/** The stores of the bakery example, made from its SQL and then changed. */
public final class SqliteStores {
  private static final String TUTOR =
      """
      CREATE TABLE subjects (id);
      CREATE TABLE tutor_sessions (id, subject_id);
      CREATE TABLE tutor_turns (id, session_id, reply, state, revision);
      INSERT INTO tutor_sessions VALUES ('session', 'baking');
      INSERT INTO tutor_turns VALUES ('turn', 'session', 'Twenty grams.', 'committed', 2);
      """;

  /** Takes out the faults that the example is there to show. */
  private static final String SOUND_WIKI =
      """
      DELETE FROM page_sources WHERE source_id = 1;
      UPDATE pages SET updated_at = '2026-05-01T00:00:00.000Z';
      INSERT INTO page_sources VALUES ('oven-settings', 2), ('humid-days', 2);
      DELETE FROM memory_relations;
      """;

  private static final String SOUND_PRACTICE =
      """
      DELETE FROM grade_history WHERE revision = 2;
      UPDATE grades SET score = 0.0, method = 'deterministic', state = 'accepted', revision = 1;
      """;

  private SqliteStores() {}

  public static String sql(String store) {
    return Uploaded.example("sql/" + store + ".sql");
  }

  public static Map<String, byte[]> wiki(String change) {
    return Map.of("wiki.db", database(sql("wiki") + SOUND_WIKI + change));
  }

  public static Map<String, byte[]> practice(String change) {
    return Map.of(
        "practice.db",
        database(sql("practice") + SOUND_PRACTICE + change),
        "book.db",
        database(sql("book")),
        "tutor.db",
        database(TUTOR));
  }

  public static byte[] database(String script) {
    try {
      Path file = Files.createTempFile("stemma-test-", ".db");
      try (Connection connection = DriverManager.getConnection("jdbc:sqlite:" + file);
          Statement statement = connection.createStatement()) {
        statement.executeUpdate("PRAGMA synchronous = OFF;" + script);
      }
      byte[] bytes = Files.readAllBytes(file);
      Files.delete(file);
      return bytes;
    } catch (IOException | SQLException e) {
      throw new IllegalStateException(e);
    }
  }
}
