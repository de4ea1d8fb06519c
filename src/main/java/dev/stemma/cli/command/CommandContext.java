package dev.stemma.cli.command;

import dev.stemma.Stemma;
import dev.stemma.cli.terminal.Diagnostics;
import dev.stemma.cli.terminal.ProgressBar;
import dev.stemma.cli.terminal.Terminal;
import dev.stemma.ingest.ImportTempFiles;
import dev.stemma.model.Ref;
import dev.stemma.model.Snapshot;
import dev.stemma.support.SnapshotAnalysis;
import dev.stemma.util.TempDirectory;
import dev.stemma.web.access.Users;
import java.io.IOException;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.concurrent.CancellationException;
import java.util.function.Function;
import java.util.function.Supplier;
import org.apache.commons.io.function.Uncheck;
import org.jspecify.annotations.Nullable;

/** One run of one command: where it prints, and what it opens. */
public final class CommandContext implements AutoCloseable {
  private final Terminal terminal;
  private final Map<String, String> environment;
  private final Path dataFolder;
  private final Cleanup cleanup = new Cleanup();
  private Map<String, String> pathsOfFiles = Map.of();
  private @Nullable Stemma stemma;
  private boolean hasWaited;

  public CommandContext(
      Terminal terminal, Map<String, String> environment, @Nullable Path dataOption) {
    this.terminal = terminal;
    this.environment = environment;
    String dataVariable = environment.getOrDefault("STEMMA_DATA", "");
    dataFolder =
        dataOption != null
            ? dataOption
            : dataVariable.isEmpty()
                ? Path.of(
                    environment.getOrDefault("HOME", System.getProperty("user.home")), ".stemma")
                : Path.of(dataVariable);
  }

  public Terminal terminal() {
    return terminal;
  }

  /** The user's own data, opened on first use. */
  public Stemma stemma() {
    if (stemma == null) {
      stemma = start(() -> Stemma.open(environment, dataFolder, this::whileWaiting));
    }
    return stemma;
  }

  /** This reads a whole snapshot's links, which takes long enough to say so. */
  public SnapshotAnalysis analysis(Snapshot snapshot) {
    try (var bar = new ProgressBar(terminal)) {
      bar.showing("tracing origins");
      return stemma().support().of(snapshot);
    }
  }

  public Stemma stemmaForServer() {
    return start(() -> Stemma.openShared(environment, dataFolder, this::whileWaiting));
  }

  public Stemma throwAwayStemma() {
    return start(Stemma::throwAway);
  }

  private Stemma start(Supplier<Stemma> opening) {
    try (var bar = new ProgressBar(terminal)) {
      bar.showing("opening the database");
      TempDirectory.sweep();
      return cleanup.open(opening, Stemma::close);
    }
  }

  private void whileWaiting() {
    if (Cleanup.isUnderWay()) {
      throw new CancellationException();
    }
    if (!hasWaited) {
      hasWaited = true;
      terminal.remark(
          (terminal.interactive() ? " " : "")
              + "Waiting for another Stemma to finish with "
              + dataFolder
              + ".");
    }
  }

  public Users users() {
    return new Users(dataFolder.resolve("users"));
  }

  /** A temporary folder that lasts as long as the command. */
  public Path tempFolder(String purpose) {
    return cleanup
        .open(
            () -> Uncheck.get(() -> new TempDirectory(purpose)),
            tempFolder -> Uncheck.run(tempFolder::close))
        .path();
  }

  /** What pages call a snapshot's records. */
  public Function<Ref, String> names(Snapshot snapshot) {
    return record -> stemma().captions().of(snapshot, record);
  }

  /** Copies files, folders and ZIPs for an import. */
  public ImportTempFiles spool(List<Path> paths) throws IOException {
    var files = new LocalFiles(paths);
    pathsOfFiles = files.pathsByName();
    ImportTempFiles spool = cleanup.open(ImportTempFiles::new, ImportTempFiles::close);
    files.copyTo(spool);
    return spool;
  }

  /**
   * Prints findings and input errors with the paths that the user typed, which an editor can
   * follow.
   */
  public Diagnostics diagnostics() {
    return new Diagnostics(terminal, pathsOfFiles);
  }

  @Override
  public void close() {
    terminal.flush();
    cleanup.close();
  }
}
