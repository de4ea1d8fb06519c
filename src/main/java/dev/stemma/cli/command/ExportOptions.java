package dev.stemma.cli.command;

import dev.stemma.cli.terminal.Diagnostics;
import dev.stemma.cli.terminal.Terminal;
import dev.stemma.export.Export;
import java.io.IOException;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;

/** Where an export goes, and whether its free text goes with it. */
public final class ExportOptions {
  @Option(
      names = "--omit-text",
      description = "Leave out free text, and give hashes for ids and subjects.")
  public boolean omitText;

  @Mixin private final Destination destination = new Destination();

  public boolean isChosen() {
    return omitText || destination.isChosen();
  }

  public void write(Export export, CommandContext context) throws IOException {
    Terminal terminal = context.terminal();
    destination.write(context, export::writeTo);
    boolean zip = export.mediaType().equals("application/zip");
    terminal.remark(
        destination.file().map(file -> "Wrote " + file + ". ").orElse("")
            + (zip ? "It is a ZIP of several documents. " : "")
            + export.whose());
    export.caveats().forEach(caveat -> terminal.remark(Diagnostics.lineOf(caveat)));
  }
}
