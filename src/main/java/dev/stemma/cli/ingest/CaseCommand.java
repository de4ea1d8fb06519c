package dev.stemma.cli.ingest;

import dev.stemma.cli.command.BaseCommand;
import dev.stemma.cli.command.SignatureOptions;
import dev.stemma.ingest.Cases;
import dev.stemma.util.UserText;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Parameters;

@Command(
    name = "case",
    description = "Begin a snapshot with one claim and no file, to be built with `edit`.")
public final class CaseCommand extends BaseCommand {
  @Parameters(
      paramLabel = "CLAIM",
      description = "The claim in words. It is the snapshot's name too.")
  private String claim = "";

  @Mixin private final SignatureOptions signatureOptions = new SignatureOptions();

  @Override
  protected void run() {
    Cases.Begun begun = stemma().cases().begin(claim, signatureOptions.signature());
    result(begun, "Began the case " + UserText.named(begun.snapshot().name()) + ".");
  }
}
