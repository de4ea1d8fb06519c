package dev.stemma.cli.command;

import java.io.IOException;
import java.io.OutputStream;
import java.nio.file.Path;
import java.util.Optional;
import org.apache.commons.io.function.IOConsumer;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Option;

/** Where a command's file goes. */
public final class Destination {
  @Option(
      names = {"-o", "--output"},
      paramLabel = "FILE",
      description = "Where to write. Default, and for `-`: standard output.")
  private @Nullable Path typed;

  boolean isChosen() {
    return typed != null;
  }

  /** Empty for standard output. */
  public Optional<Path> file() {
    return Optional.ofNullable(typed).filter(path -> !path.toString().equals("-"));
  }

  public void write(CommandContext context, IOConsumer<OutputStream> content) throws IOException {
    Optional<Path> file = file();
    if (file.isPresent()) {
      OutputFile.write(context.resolve(file.get()), content);
    } else {
      content.accept(context.terminal().bytes());
    }
  }
}
