package dev.stemma.cli.store;

import dev.stemma.store.Work;
import picocli.CommandLine.Option;

/** The user's word that what people recorded may be deleted. */
final class Force {
  @Option(names = "--force", description = "Go on even if marks or decisions would be deleted.")
  private boolean given;

  void requireFor(Work work) {
    work.requireConsent(
        given ? Integer.MAX_VALUE : 0,
        "To delete them too, add --force. `stemma backup` keeps a copy.");
  }
}
