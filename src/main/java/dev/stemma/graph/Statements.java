package dev.stemma.graph;

import com.google.errorprone.annotations.CanIgnoreReturnValue;
import java.util.List;
import java.util.function.Consumer;

/** Runs Stemma's own Cypher, whether on a database that lasts or on a scratch graph. */
public interface Statements {
  List<Row> read(Cypher statement);

  /** For results too large to hold. Not retried, since the action cannot take rows back. */
  void stream(Cypher statement, Consumer<Row> action);

  @CanIgnoreReturnValue
  List<Row> write(Cypher statement);

  /** The same graph through the driver, which the guards on users' Cypher need. */
  Graph overBolt();
}
