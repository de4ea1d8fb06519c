package dev.stemma.cli.command;

import dev.stemma.cli.terminal.Diagnostics;
import dev.stemma.cli.terminal.Terminal;
import dev.stemma.export.Export;
import java.io.IOException;
import java.nio.file.Path;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Option;

/** Where an export goes, and whether its free text goes with it. */
public final class ExportOptions {
  @Option(
      names = "--omit-text",
      description = "Leave out free text, and give hashes for ids and subjects.")
  public boolean omitText;

  @Option(
      names = {"-o", "--output"},
      paramLabel = "FILE",
      description = "Where to write. Default: standard output.")
  private @Nullable Path file;

  public boolean isChosen() {
    return omitText || file != null;
  }

  public void write(Export export, CommandContext context) throws IOException {
    Terminal terminal = context.terminal();
    if (file == null) {
      export.writeTo(terminal.bytes());
    } else {
      OutputFile.write(context.resolve(file), export::writeTo);
    }
    boolean zip = export.mediaType().equals("application/zip");
    terminal.remark(
        (file == null ? "" : "Wrote " + file + ". ")
            + (zip ? "It is a ZIP of several documents. " : "")
            + export.whose());
    export.caveats().forEach(caveat -> terminal.remark(Diagnostics.lineOf(caveat)));
  }
}
