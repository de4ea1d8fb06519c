package dev.stemma.cli.command;

import dev.stemma.decisions.DecisionLog;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Option;

/** Who decides, and why. */
public final class SignatureOptions {
  @Option(
      names = "--by",
      paramLabel = "NAME",
      description = "Who decided. Required for a decision.")
  private @Nullable String by;

  @Option(names = "--reason", paramLabel = "TEXT", description = "Why. Required for a decision.")
  private @Nullable String reason;

  public @Nullable String by() {
    return by;
  }

  public boolean isGiven() {
    return by != null || reason != null;
  }

  public DecisionLog.Signature signature() {
    return DecisionLog.Signature.of(by, reason);
  }
}
