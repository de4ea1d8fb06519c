package dev.stemma.cli.terminal;

import java.io.IOException;
import java.io.OutputStream;
import java.util.Optional;
import org.apache.commons.io.output.ProxyOutputStream;
import org.jspecify.annotations.Nullable;

/** Remembers a failed write, which a {@code PrintWriter} would swallow. */
public final class StandardOutput extends ProxyOutputStream {
  private @Nullable IOException failure;

  public StandardOutput(OutputStream out) {
    super(out);
  }

  @Override
  protected void handleIOException(IOException e) {
    failure = e;
  }

  /** Why results were lost. That a reader such as {@code head} has had enough is no loss. */
  public Optional<String> loss() {
    return Optional.ofNullable(failure)
        .map(e -> String.valueOf(e.getMessage()))
        .filter(reason -> !reason.contains("Broken pipe"));
  }
}
