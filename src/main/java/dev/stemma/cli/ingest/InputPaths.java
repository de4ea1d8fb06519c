package dev.stemma.cli.ingest;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.stemma.cli.command.CommandContext;
import dev.stemma.cli.command.TextFiles;
import dev.stemma.format.input.InputFile;
import dev.stemma.format.mapping.MappedFormat;
import dev.stemma.ingest.ImportFiles;
import dev.stemma.ingest.ImportTempFiles;
import dev.stemma.util.Problem;
import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

/** The files that a command reads, and their mapping. */
final class InputPaths {
  @Parameters(
      arity = "0..*",
      paramLabel = "PATH",
      description = "Files, a folder or a ZIP: together, one snapshot.")
  private List<Path> paths = new ArrayList<>();

  @Option(
      names = "--mapping",
      paramLabel = "FILE",
      description = "How to read tables and JSON. Default: a stemma-mapping.json beside them.")
  private @Nullable Path mapping;

  @Option(
      names = "--with",
      paramLabel = "OPTION",
      description =
          "An option of the files' format, as NAME or NAME=VALUE. Its page lists them. Can be"
              + " repeated.")
  private List<String> options = new ArrayList<>();

  /** With the tables that were kept with a snapshot, if {@code kept} names one. */
  ImportFiles open(CommandContext context, @Nullable String kept) throws IOException {
    if (paths.isEmpty() && kept == null) {
      throw Problem.badRequest(
          "Missing required parameter: PATH. Name the files, a folder or a ZIP.");
    }
    ImportTempFiles spool = context.spool(paths);
    if (kept != null) {
      context.stemma().importer().addKept(context.stemma().snapshots().get(kept), spool);
    }
    if (mapping != null) {
      return under(context.resolve(mapping), spool);
    }
    var files = new ImportFiles(spool, options);
    List<String> names = paths.stream().map(path -> String.valueOf(path.getFileName())).toList();
    Optional<Path> beside =
        files
            .lackingMapping()
            .flatMap(
                format ->
                    paths.stream()
                        .map(context::resolve)
                        .filter(Files::isRegularFile)
                        .map(path -> path.resolveSibling(MappedFormat.MAPPING_FILE))
                        .filter(
                            path ->
                                Files.isRegularFile(path)
                                    && format.concerns(new InputFile(path.toString(), path), names))
                        .findFirst());
    beside.ifPresent(path -> context.terminal().remark("Reading as " + path + " says."));
    return beside.isPresent() ? under(beside.get(), spool) : files;
  }

  /** The files and folders whose change could change how it reads. */
  Stream<Path> watched() {
    return Stream.concat(
        paths.stream()
            .flatMap(path -> Stream.of(path, path.resolveSibling(MappedFormat.MAPPING_FILE))),
        Stream.ofNullable(mapping));
  }

  /** Where a file of this name would lie beside the data: in each folder, and next to each file. */
  Stream<Path> beside(String name, CommandContext context) {
    return paths.stream()
        .map(
            path ->
                Files.isDirectory(context.resolve(path))
                    ? path.resolve(name)
                    : path.resolveSibling(name))
        .map(Path::normalize)
        .distinct();
  }

  private ImportFiles under(Path mapping, ImportTempFiles spool) throws IOException {
    spool.useMapping(new ByteArrayInputStream(TextFiles.read(mapping).getBytes(UTF_8)));
    return new ImportFiles(spool, options);
  }
}
