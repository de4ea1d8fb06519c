package dev.stemma.format.lwc;

import static java.nio.charset.StandardCharsets.UTF_8;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.node.DoubleNode;
import com.fasterxml.jackson.databind.node.LongNode;
import com.fasterxml.jackson.databind.node.NullNode;
import com.fasterxml.jackson.databind.node.ObjectNode;
import com.fasterxml.jackson.databind.node.TextNode;
import dev.stemma.format.input.InputFile;
import dev.stemma.format.json.CanonicalJson;
import dev.stemma.model.InputError;
import dev.stemma.model.InputLimit;
import dev.stemma.model.InputRefusedException;
import dev.stemma.model.SourceLocation;
import dev.stemma.util.UserText;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.sql.Connection;
import java.sql.ResultSet;
import java.sql.ResultSetMetaData;
import java.sql.SQLException;
import java.sql.Statement;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.TreeSet;
import java.util.function.Consumer;
import org.apache.commons.io.file.PathUtils;
import org.apache.commons.io.function.Uncheck;
import org.jspecify.annotations.Nullable;
import org.sqlite.SQLiteConfig;

/**
 * A store, opened as a copy of its own. Opening a database can write to it, and one opened without
 * its write-ahead log lacks its latest commits without any sign of that.
 */
final class SqliteCopy implements AutoCloseable {
  static final String SIGNATURE = "SQLite format 3\0";
  static final String LOG = "wal";

  private final String name;
  private final Path folder;
  private final Connection connection;
  private final Set<String> tables = new HashSet<>();
  private final Set<String> strangeTimes = new TreeSet<>();

  private SqliteCopy(String name, Path folder, Connection connection) {
    this.name = name;
    this.folder = folder;
    this.connection = connection;
  }

  /** Refuses a file that is damaged. */
  static SqliteCopy of(InputFile file, @Nullable InputFile log) {
    // Beside the spooled file, so that whatever removes that removes this.
    Path folder = Uncheck.get(() -> Files.createTempDirectory(file.path().getParent(), "sqlite"));
    Path copy = Uncheck.get(() -> Files.copy(file.path(), folder.resolve("store")));
    if (log != null) {
      Uncheck.run(() -> Files.copy(log.path(), folder.resolve("store-" + LOG)));
    }
    try {
      var store =
          new SqliteCopy(
              file.name(), folder, new SQLiteConfig().createConnection("jdbc:sqlite:" + copy));
      store.listTables();
      return store;
    } catch (SQLException e) {
      throw damaged(SourceLocation.startOf(file.name()), e);
    }
  }

  /** Neither views nor virtual tables, since reading those runs what the file's author wrote. */
  private void listTables() throws SQLException {
    try (Statement statement = connection.createStatement()) {
      statement.execute("PRAGMA trusted_schema = OFF");
      try (ResultSet rows =
          statement.executeQuery(
              "SELECT name FROM sqlite_master WHERE type = 'table' AND rootpage > 0")) {
        while (rows.next()) {
          tables.add(rows.getString(1));
        }
      }
    } catch (SQLException e) {
      close();
      throw e;
    }
  }

  boolean has(String table) {
    return tables.contains(table);
  }

  /** The columns in which something was asked for as a time, and was none. */
  Set<String> strangeTimes() {
    return strangeTimes;
  }

  boolean isEmpty() {
    return tables.isEmpty();
  }

  int version() {
    return Integer.parseInt(pragma("user_version", SourceLocation.startOf(name)));
  }

  /** A table that the store lacks has no rows. Both names are Stemma's own, never the file's. */
  void forEach(String table, String order, Consumer<TableRow> action) {
    if (!has(table)) {
      return;
    }
    SourceLocation place = SourceLocation.startOf(name).child(table);
    String soundness = pragma("quick_check(" + table + ")", place);
    // It also reports rows that break a CHECK or a NOT NULL, which are for the rules to find.
    if (soundness.startsWith("***")) {
      throw damaged(place, new SQLException(soundness));
    }
    try (Statement statement = connection.createStatement();
        ResultSet rows = statement.executeQuery("SELECT * FROM " + table + " ORDER BY " + order)) {
      long longest = InputLimit.TEXT_LENGTH.value();
      ResultSetMetaData columns = rows.getMetaData();
      String[] names = new String[columns.getColumnCount()];
      for (int i = 0; i < names.length; i++) {
        names[i] = columns.getColumnName(i + 1);
      }
      for (int number = 1; rows.next(); number++) {
        ObjectNode json = CanonicalJson.object();
        for (int i = 0; i < names.length; i++) {
          JsonNode value = valueOf(rows.getObject(i + 1));
          if (value.asText().length() > longest) {
            throw new InputRefusedException(
                List.of(
                    new InputError(
                        new SourceLocation(name, place.pointer(), number, 1).child(names[i]),
                        "This text has " + InputLimit.TEXT_LENGTH.passed() + ".")),
                false);
          }
          json.set(names[i], value);
        }
        action.accept(
            new TableRow(
                json, new SourceLocation(name, place.pointer(), number, 1), strangeTimes::add));
      }
    } catch (SQLException e) {
      throw damaged(place, e);
    }
  }

  /** A table's rows by one column, and in each list by {@code order}. */
  Map<String, List<TableRow>> by(String table, String column, String order) {
    Map<String, List<TableRow>> groups = new HashMap<>();
    forEach(
        table,
        order,
        row -> groups.computeIfAbsent(row.text(column), key -> new ArrayList<>()).add(row));
    return groups;
  }

  Map<String, TableRow> byId(String table) {
    Map<String, TableRow> rows = new HashMap<>();
    forEach(table, "id", row -> rows.put(row.text("id"), row));
    return rows;
  }

  private static JsonNode valueOf(@Nullable Object value) {
    if (value instanceof Double real) {
      return DoubleNode.valueOf(real);
    }
    if (value instanceof Number integer) {
      return LongNode.valueOf(integer.longValue());
    }
    if (value instanceof byte[] bytes) {
      return TextNode.valueOf(new String(bytes, UTF_8));
    }
    return value == null ? NullNode.getInstance() : TextNode.valueOf(value.toString());
  }

  private String pragma(String pragma, SourceLocation place) {
    try (Statement statement = connection.createStatement();
        ResultSet rows = statement.executeQuery("PRAGMA " + pragma)) {
      return rows.next() ? rows.getString(1) : "";
    } catch (SQLException e) {
      throw damaged(place, e);
    }
  }

  private static InputRefusedException damaged(SourceLocation place, SQLException cause) {
    String reason =
        String.valueOf(cause.getMessage()).replaceFirst("(?s)^\\[\\w+\\][^(]*\\((.*)\\)$", "$1");
    String advice =
        reason.contains("no such column")
            ? "If a newer lwc wrote it, use a newer Stemma."
            : "It is damaged or cut off. Take it again with `lwc checkpoint create`, or with"
                + " sqlite3's `.backup`.";
    return new InputRefusedException(
        List.of(
            new InputError(
                place,
                "SQLite cannot read this database: " + UserText.quote(reason) + ". " + advice)),
        false);
  }

  @Override
  public void close() {
    try {
      connection.close();
      PathUtils.deleteDirectory(folder);
    } catch (SQLException | IOException e) {
      throw new IllegalStateException("Cannot discard the copy of a store", e);
    }
  }
}
