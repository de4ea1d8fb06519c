package dev.stemma.graph;

import static java.util.stream.Collectors.counting;
import static java.util.stream.Collectors.groupingBy;

import com.google.errorprone.annotations.CanIgnoreReturnValue;
import dev.stemma.util.Tasks;
import dev.stemma.util.TempDirectory;
import java.io.IOException;
import java.nio.file.Path;
import java.util.Collection;
import java.util.Comparator;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.concurrent.CancellationException;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.ConcurrentHashMap;
import java.util.function.Consumer;
import java.util.function.Function;
import java.util.regex.MatchResult;
import java.util.regex.Pattern;
import org.apache.commons.io.function.Uncheck;
import org.apache.commons.lang3.SystemUtils;

/**
 * A graph for one audit, in a temporary folder: loaded in bulk, once, and then only asked. It has
 * no transactions to stage and nothing to keep safe, so it takes a fraction of an import's time.
 *
 * <p>Neo4j writes the store on threads of its own while the caller still reads its files. A
 * statement waits until the links have ended and the database has started.
 */
public final class ScratchGraph implements Statements, AutoCloseable {
  private static final Pattern WORD = Pattern.compile("\\w+");

  private final TempDirectory home;
  private final BulkLoad load;
  private final CompletableFuture<Started> started;

  private record Started(Statements statements, Runnable shutdown) {}

  private ScratchGraph(
      Function<Map<String, Object>, Collection<String>> kept, Function<Path, Started> start)
      throws IOException {
    home = new TempDirectory("graph");
    load = new BulkLoad(kept);
    started =
        CompletableFuture.supplyAsync(
            () -> {
              Uncheck.run(() -> load.writeTo(home.path()));
              return start.apply(home.path());
            },
            task -> Tasks.daemons("scratch").newThread(task).start());
  }

  /**
   * For these statements of Stemma's own. It has only the properties that they name, the most named
   * first: Neo4j goes through a node's properties one by one until it has found what it wants.
   */
  public static ScratchGraph lean(List<String> statements) throws IOException {
    Map<String, Long> mentions =
        statements.stream()
            .flatMap(text -> WORD.matcher(text).results())
            .collect(groupingBy(MatchResult::group, counting()));
    Map<Set<String>, List<String>> keptOf = new ConcurrentHashMap<>();
    return new ScratchGraph(
        properties ->
            keptOf.computeIfAbsent(
                properties.keySet(),
                names ->
                    names.stream()
                        .filter(mentions::containsKey)
                        .sorted(Comparator.comparing(name -> -mentions.getOrDefault(name, 0L)))
                        .toList()),
        home -> {
          var graph = new InProcess(home);
          return new Started(graph, graph::close);
        });
  }

  /** With every property and index, and a way in for users' Cypher, which may ask for any. */
  public static ScratchGraph whole() throws IOException {
    return new ScratchGraph(
        Map::keySet,
        home -> {
          Database database = Database.embeddedAt(home);
          return new Started(database.graph(), database::close);
        });
  }

  /** Nodes are numbered from 0, in any order. A node's number is its {@code id()}. */
  public void addNode(int number, String[] labels, Map<String, Object> properties) {
    feeding(() -> load.addNode(number, labels, properties));
  }

  public void endNodes() {
    feeding(load::endNodes);
  }

  public void addLink(int from, String type, int to, Map<String, Object> properties) {
    feeding(() -> load.addLink(from, type, to, properties));
  }

  public void endLinks() {
    feeding(load::endLinks);
  }

  /** A load that takes no more has failed, as on a full disk, and that is what to tell. */
  private void feeding(Runnable step) {
    try {
      step.run();
    } catch (CancellationException e) {
      load.stop();
      Tasks.await(started);
      throw e;
    }
  }

  @Override
  public List<Row> read(Cypher statement) {
    return statements().read(statement);
  }

  @Override
  public void stream(Cypher statement, Consumer<Row> action) {
    statements().stream(statement, action);
  }

  @Override
  public List<Row> write(Cypher statement) {
    return statements().write(statement);
  }

  @Override
  public Graph overBolt() {
    return statements().overBolt();
  }

  private Statements statements() {
    return Tasks.await(started).statements();
  }

  /** Gives back its threads and memory, and removes its files. */
  @Override
  public void close() {
    try {
      settled().ifPresent(database -> database.shutdown().run());
    } finally {
      Uncheck.run(home::close);
    }
  }

  /** Only removes its files, for a process that is about to end. */
  public void abandon() {
    // Windows removes no file that is open.
    if (SystemUtils.IS_OS_WINDOWS) {
      close();
    } else {
      settled();
      Uncheck.run(home::close);
    }
  }

  /** Waits until nothing makes files any more. Empty if the database never started. */
  @CanIgnoreReturnValue
  private Optional<Started> settled() {
    load.stop();
    return started.thenApply(Optional::of).exceptionally(failure -> Optional.empty()).join();
  }
}
