package dev.stemma.cli;

import dev.stemma.snapshots.Journal;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Option;

/** Who decides, and why. */
final class Signing {
  @Option(
      names = "--by",
      paramLabel = "NAME",
      description = "Who decided. Required for a decision.")
  private @Nullable String by;

  @Option(names = "--reason", paramLabel = "TEXT", description = "Why. Required for a decision.")
  private @Nullable String reason;

  boolean isGiven() {
    return by != null || reason != null;
  }

  Journal.Signature signature() {
    return Journal.Signature.of(by, reason);
  }
}
