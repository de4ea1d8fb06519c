package dev.stemma.cli.command;

import com.google.errorprone.annotations.CanIgnoreReturnValue;
import dev.stemma.Stemma;
import dev.stemma.audit.RuleCatalog;
import dev.stemma.cli.terminal.Diagnostics;
import dev.stemma.cli.terminal.ProgressBar;
import dev.stemma.cli.terminal.Terminal;
import dev.stemma.ingest.ImportFiles;
import dev.stemma.ingest.ImportTempFiles;
import dev.stemma.ingest.ScratchAudit;
import dev.stemma.model.Ref;
import dev.stemma.model.Snapshot;
import dev.stemma.support.SnapshotAnalysis;
import dev.stemma.util.Problem;
import dev.stemma.util.Shutdown;
import dev.stemma.util.TempDirectory;
import dev.stemma.web.access.Users;
import java.io.Closeable;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.concurrent.CancellationException;
import java.util.concurrent.Executor;
import java.util.function.Function;
import java.util.function.Supplier;
import org.apache.commons.io.IOUtils;
import org.apache.commons.io.function.Uncheck;
import org.jspecify.annotations.Nullable;

/** One run of one command: where it prints, and what it opens. */
public final class CommandContext implements AutoCloseable {
  private final Terminal terminal;
  private final Map<String, String> environment;
  private final Path dataFolder;
  private final Surroundings surroundings;
  private final Cleanup cleanup = new Cleanup();
  private Map<String, String> pathsOfFiles = Map.of();
  private @Nullable Stemma stemma;
  private boolean hasWaited;

  public CommandContext(Terminal terminal, Surroundings surroundings, Path dataFolder) {
    this.terminal = terminal;
    this.surroundings = surroundings;
    environment = surroundings.environment();
    this.dataFolder = dataFolder;
    stemma = surroundings.served();
  }

  public Map<String, String> environment() {
    return environment;
  }

  public Path dataFolder() {
    return dataFolder;
  }

  /** Where a path leads that the user typed. */
  public Path resolve(Path typed) {
    return surroundings.workingFolder().resolve(typed);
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

  /**
   * Closes the user's data, and takes what was erased off the disk. False if that cannot be done
   * now.
   */
  @CanIgnoreReturnValue
  public boolean finishErasing() {
    Optional.ofNullable(stemma).ifPresent(Stemma::close);
    stemma = null;
    try (var bar = new ProgressBar(terminal)) {
      bar.showing("taking erased records off the disk");
      return Stemma.finishErasing(environment, dataFolder);
    } catch (IOException | UncheckedIOException | Problem e) {
      // The data is as it was, and a full disk must not keep anyone from it.
      terminal.remark("Erased records could not be taken off the disk: " + e.getMessage());
      return false;
    }
  }

  /** One that is removed when the command ends. */
  public ScratchAudit scratchAudit(ImportFiles files, RuleCatalog rules, boolean withFingerprints) {
    TempDirectory.sweep();
    return cleanup.open(
        () -> Uncheck.get(() -> new ScratchAudit(files, rules, withFingerprints)), this::drop);
  }

  private void drop(ScratchAudit audit) {
    Executor afterwards = surroundings.afterwards();
    if (afterwards == null || Shutdown.isUnderWay()) {
      audit.abandon();
    } else {
      afterwards.execute(audit::close);
    }
  }

  private Stemma start(Supplier<Stemma> opening) {
    try (var bar = new ProgressBar(terminal)) {
      bar.showing("opening the database");
      TempDirectory.sweep();
      return cleanup.open(opening, Stemma::close);
    }
  }

  private void whileWaiting() {
    if (Shutdown.isUnderWay()) {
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

  public void closeAtEnd(Closeable resource) {
    cleanup.open(() -> resource, IOUtils::closeQuietly);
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
    var files = new LocalFiles(surroundings.workingFolder(), paths);
    pathsOfFiles = files.pathsByName();
    ImportTempFiles spool = cleanup.open(ImportTempFiles::new, ImportTempFiles::close);
    files.copyTo(spool);
    return spool;
  }

  /** The path that the user typed for a file of the import. */
  public String pathOf(String file) {
    return pathsOfFiles.getOrDefault(file, file);
  }

  /**
   * Prints findings and input errors with the paths that the user typed, which an editor can
   * follow.
   */
  public Diagnostics diagnostics() {
    return new Diagnostics(terminal, this::pathOf);
  }

  @Override
  public void close() {
    terminal.flush();
    cleanup.close();
  }
}
