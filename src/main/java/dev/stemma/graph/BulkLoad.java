package dev.stemma.graph;

import dev.stemma.util.Cancellation;
import dev.stemma.util.Tasks;
import java.io.IOException;
import java.io.OutputStream;
import java.io.PrintStream;
import java.nio.charset.StandardCharsets;
import java.nio.file.Path;
import java.util.Collection;
import java.util.Collections;
import java.util.Iterator;
import java.util.List;
import java.util.Map;
import java.util.concurrent.ArrayBlockingQueue;
import java.util.concurrent.BlockingQueue;
import java.util.concurrent.CancellationException;
import java.util.concurrent.TimeUnit;
import java.util.function.Consumer;
import java.util.function.Function;
import org.neo4j.batchimport.api.Configuration;
import org.neo4j.batchimport.api.IndexConfig;
import org.neo4j.batchimport.api.InputIterator;
import org.neo4j.batchimport.api.Monitor;
import org.neo4j.batchimport.api.input.Collector;
import org.neo4j.batchimport.api.input.IdType;
import org.neo4j.batchimport.api.input.Input;
import org.neo4j.batchimport.api.input.InputChunk;
import org.neo4j.batchimport.api.input.InputEntityVisitor;
import org.neo4j.batchimport.api.input.ReadableGroups;
import org.neo4j.configuration.Config;
import org.neo4j.configuration.GraphDatabaseSettings;
import org.neo4j.cypher.operations.CypherCoercions;
import org.neo4j.internal.batchimport.DefaultAdditionalIds;
import org.neo4j.io.ByteUnit;
import org.neo4j.io.fs.DefaultFileSystemAbstraction;
import org.neo4j.io.layout.Neo4jLayout;
import org.neo4j.io.pagecache.context.CursorContextFactory;
import org.neo4j.io.pagecache.tracing.PageCacheTracer;
import org.neo4j.kernel.impl.index.schema.IndexImporterFactoryImpl;
import org.neo4j.kernel.impl.scheduler.JobSchedulerFactory;
import org.neo4j.kernel.impl.transaction.log.files.TransactionLogInitializer;
import org.neo4j.kernel.impl.util.ValueUtils;
import org.neo4j.logging.internal.NullLogService;
import org.neo4j.memory.EmptyMemoryTracker;
import org.neo4j.scheduler.JobScheduler;
import org.neo4j.storageengine.api.StorageEngineFactory;

/**
 * Writes a store with Neo4j's batch importer, before any database runs on it. One thread adds the
 * nodes and then the links, while another is in {@link #writeTo}. The importer is no public API of
 * Neo4j, so only this file knows it.
 */
final class BulkLoad {
  private static final int CHUNKS_WAITING = 16;
  private static final long POLL_MILLIS = 100;

  private final Feed nodes = new Feed();
  private final Feed links = new Feed();
  private final Function<Map<String, Object>, Collection<String>> kept;
  private volatile boolean stopped;

  /** {@code kept} says which of some properties to write, and in what order. */
  BulkLoad(Function<Map<String, Object>, Collection<String>> kept) {
    this.kept = kept;
  }

  /** The number becomes the node's id, so that no link has to look its ends up. */
  void addNode(int number, String[] labels, Map<String, Object> properties) {
    nodes.add(
        node -> {
          node.id(number);
          node.labels(labels);
          put(properties, node);
        },
        properties);
  }

  void endNodes() {
    nodes.end();
  }

  void addLink(int from, String type, int to, Map<String, Object> properties) {
    links.add(
        link -> {
          link.startId(from);
          link.endId(to);
          link.type(type);
          put(properties, link);
        },
        properties);
  }

  void endLinks() {
    links.end();
  }

  /** Both the thread that adds and the one that writes then get a {@link CancellationException}. */
  void stop() {
    stopped = true;
  }

  private void put(Map<String, Object> properties, InputEntityVisitor entity) {
    for (String name : kept.apply(properties)) {
      Object value = properties.get(name);
      if (value != null) {
        // As Cypher's SET would store it.
        entity.property(name, CypherCoercions.asStorableValue(ValueUtils.of(value)));
      }
    }
  }

  /** Returns once the links have ended and the store is whole. */
  void writeTo(Path home) throws IOException {
    Config config =
        Config.newBuilder()
            .set(GraphDatabaseSettings.neo4j_home, home)
            .set(GraphDatabaseSettings.preallocate_store_files, false)
            .set(GraphDatabaseSettings.preallocate_logical_logs, false)
            .build();
    StorageEngineFactory engine = StorageEngineFactory.selectStorageEngine(config);
    try (var files = new DefaultFileSystemAbstraction();
        JobScheduler scheduler = JobSchedulerFactory.createInitialisedScheduler()) {
      engine
          .batchImporter(
              engine.databaseLayout(Neo4jLayout.of(config), EmbeddedNeo4j.DATABASE),
              files,
              PageCacheTracer.NULL,
              new Settings(),
              NullLogService.getInstance(),
              new PrintStream(OutputStream.nullOutputStream(), false, StandardCharsets.UTF_8),
              false,
              DefaultAdditionalIds.EMPTY,
              config,
              Monitor.NO_MONITOR,
              scheduler,
              Collector.STRICT,
              TransactionLogInitializer.getLogFilesInitializer(),
              new IndexImporterFactoryImpl(),
              EmptyMemoryTracker.INSTANCE,
              CursorContextFactory.NULL_CONTEXT_FACTORY)
          .doImport(
              Input.input(
                  () -> nodes,
                  () -> links,
                  IdType.ACTUAL,
                  // They are not known before the files are read, and matter only for billions.
                  Input.knownEstimates(1, 1, 1, 1, 1, 1, 1),
                  ReadableGroups.EMPTY));
      requireGoing();
    } finally {
      stop();
    }
  }

  private void requireGoing() {
    Cancellation.check();
    if (stopped) {
      throw new CancellationException("The load was stopped");
    }
  }

  private static final class Settings implements Configuration {
    @Override
    public int maxNumberOfWorkerThreads() {
      return Tasks.SIDE_BY_SIDE;
    }

    @Override
    public long maxOffHeapMemory() {
      return ByteUnit.mebiBytes(512);
    }

    @Override
    public IndexConfig indexConfig() {
      return IndexConfig.create().withLabelIndex();
    }

    /** It would keep a core busy for as long as the files are read. */
    @Override
    public boolean sequentialBackgroundFlushing() {
      return false;
    }

    @Override
    public boolean defragmentInternalStores() {
      return false;
    }
  }

  /** Passes nodes or links to the importer's threads. Few wait, which bounds their memory. */
  private final class Feed implements InputIterator {
    private final BlockingQueue<List<Consumer<InputEntityVisitor>>> waiting =
        new ArrayBlockingQueue<>(CHUNKS_WAITING);
    private final Batches<Consumer<InputEntityVisitor>> filling =
        new Batches<>((name, chunk) -> pass(chunk));
    private boolean hasEnded;

    void add(Consumer<InputEntityVisitor> entity, Map<String, Object> properties) {
      filling.add("", entity, properties);
    }

    void end() {
      filling.flush();
      pass(List.of());
    }

    private void pass(List<Consumer<InputEntityVisitor>> chunk) {
      try {
        do {
          requireGoing();
        } while (!waiting.offer(chunk, POLL_MILLIS, TimeUnit.MILLISECONDS));
      } catch (InterruptedException e) {
        throw interrupted();
      }
    }

    /** To the importer a stop looks like the end, since it prints an alarm at any exception. */
    @Override
    public synchronized boolean next(InputChunk chunk) {
      try {
        while (!hasEnded && !stopped) {
          List<Consumer<InputEntityVisitor>> next =
              waiting.poll(POLL_MILLIS, TimeUnit.MILLISECONDS);
          if (next != null) {
            hasEnded = next.isEmpty();
            ((Chunk) chunk).entities = next.iterator();
            return !hasEnded;
          }
        }
        return false;
      } catch (InterruptedException e) {
        throw interrupted();
      }
    }

    private static CancellationException interrupted() {
      Thread.currentThread().interrupt();
      return new CancellationException("Interrupted");
    }

    @Override
    public InputChunk newChunk() {
      return new Chunk();
    }

    @Override
    public void close() {}
  }

  private static final class Chunk implements InputChunk {
    private Iterator<Consumer<InputEntityVisitor>> entities = Collections.emptyIterator();

    @Override
    public boolean next(InputEntityVisitor visitor) throws IOException {
      if (!entities.hasNext()) {
        return false;
      }
      entities.next().accept(visitor);
      visitor.endOfEntity();
      return true;
    }

    @Override
    public void close() {}
  }
}
