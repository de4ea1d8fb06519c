package dev.stemma.cli.store;

import com.fasterxml.jackson.annotation.JsonUnwrapped;
import com.fasterxml.jackson.databind.JsonNode;
import dev.stemma.audit.Findings;
import dev.stemma.cli.command.BaseCommand;
import dev.stemma.model.Change;
import dev.stemma.model.Snapshot;
import dev.stemma.store.Diffs;
import dev.stemma.store.FieldChange;
import dev.stemma.util.ListResponse;
import dev.stemma.util.PageRequest;
import dev.stemma.util.PagedList;
import java.util.List;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Parameters;

@Command(
    name = "diff",
    description = "Show the records and findings that differ between two snapshots.")
public final class DiffCommand extends BaseCommand {

  @Parameters(index = "0", paramLabel = "BASE", description = "The earlier snapshot.")
  private String baseHandle = "";

  @Parameters(index = "1", paramLabel = "SNAPSHOT", description = "The later snapshot.")
  private String handle = "";

  /** The API's two lists in one. */
  record Result(
      @JsonUnwrapped ListResponse<Diffs.RecordChange> records,
      List<Findings.FindingChange> findings,
      Snapshot base,
      Snapshot snapshot) {}

  @Override
  protected void run() {
    Snapshot base = stemma().snapshots().get(baseHandle);
    Snapshot snapshot = stemma().snapshots().get(handle);
    Diffs.Diff diff = stemma().diffs().between(base, snapshot, PageRequest.first(1));
    var result =
        new Result(
            ListResponse.whole(
                new PagedList<>(page -> stemma().diffs().between(base, snapshot, page).records())),
            new PagedList<>(page -> stemma().findings().changedSince(base, snapshot, page)),
            base,
            snapshot);
    result(
        result,
        () -> {
          printFiles("---", base);
          printFiles("+++", snapshot);
          result.records().items().forEach(change -> print(change));
          result
              .findings()
              .forEach(
                  change ->
                      terminal.say(
                          "%s %s[%s]: %s"
                              .formatted(
                                  change.change() == Change.ADDED ? "new" : "gone",
                                  change.finding().severity(),
                                  change.finding().rule(),
                                  change.finding().message())));
          terminal.say("Records: " + diff.counts() + ".");
          if (!snapshot.sharesStoreWith(base)) {
            terminal.say(
                "These snapshots are not in one store, so an equal id or subject need not mean the"
                    + " same thing in both.");
          }
        });
  }

  private void printFiles(String mark, Snapshot snapshot) {
    terminal.say(mark + " " + snapshot.name() + " (" + snapshot.shortId() + ")");
    snapshot.documents().stream()
        .filter(document -> document.fingerprint() != null)
        .forEach(
            document ->
                terminal.say(
                    "    " + document.name() + " has the fingerprint " + document.fingerprint()));
  }

  private void print(Diffs.RecordChange change) {
    terminal.heading(change.change() + " " + change.record());
    for (FieldChange field : change.fields()) {
      terminal.say("    " + field.field());
      printValue("-", field.before());
      printValue("+", field.after());
    }
  }

  private void printValue(String mark, @Nullable JsonNode value) {
    if (value != null) {
      terminal.say("      " + mark + " " + value);
    }
  }
}
