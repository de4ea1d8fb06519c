package dev.stemma.cli.audit;

import dev.stemma.cli.command.OneRecordCommand;
import dev.stemma.cli.command.SignatureOptions;
import dev.stemma.decisions.Correction;
import dev.stemma.model.Finding;
import dev.stemma.model.Ref;
import dev.stemma.model.Snapshot;
import dev.stemma.model.StoreName;
import dev.stemma.store.Stores;
import dev.stemma.util.Problem;
import java.util.Optional;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;

@Command(
    name = "accept-correction",
    description =
        "Accept that one record was rightly rewritten. Its store expects the new content from now"
            + " on.")
public final class AcceptCorrectionCommand extends OneRecordCommand {
  @Option(
      names = "--withdraw",
      description =
          "Take the latest correction of it back. The store expects the earlier content again.")
  private boolean withdraw;

  @Mixin private final SignatureOptions signatureOptions = new SignatureOptions();

  @Override
  protected void show(Snapshot snapshot, Ref record) {
    if (withdraw) {
      withdraw(snapshot, record);
    } else {
      accept(snapshot, record);
    }
  }

  private void withdraw(Snapshot snapshot, Ref record) {
    StoreName store =
        Optional.ofNullable(snapshot.store())
            .orElseThrow(
                () ->
                    Problem.badRequest("This snapshot is in no store, and so has no corrections."));
    result(
        stemma().corrections().withdraw(store, record, signatureOptions.signature()),
        "The store %s expects the earlier content of the %s again.".formatted(store, record));
  }

  private void accept(Snapshot snapshot, Ref record) {
    Finding finding =
        stemma().findings().of(snapshot, record).stream()
            .filter(each -> each.rule().equals(Stores.ID_REUSED))
            .findFirst()
            .orElseThrow(
                () ->
                    Problem.badRequest(
                        "This snapshot does not report the "
                            + record
                            + " as rewritten. See its findings of `"
                            + Stores.ID_REUSED
                            + "`."));
    Correction correction =
        stemma().corrections().accept(snapshot, finding, signatureOptions.signature());
    result(
        correction,
        "The store %s now expects this content of the %s. %s"
            .formatted(
                snapshot.store(),
                record,
                correction.before() == null
                    ? "Its earlier content had been deleted, so only a hash of that"
                        + " stays on record."
                    : "Its earlier content stays on record."));
  }
}
