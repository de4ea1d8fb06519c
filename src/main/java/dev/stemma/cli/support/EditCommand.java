package dev.stemma.cli.support;

import dev.stemma.cli.command.Limit;
import dev.stemma.cli.command.SignatureOptions;
import dev.stemma.cli.command.SnapshotCommand;
import dev.stemma.model.Edit;
import dev.stemma.model.Ref;
import dev.stemma.model.Snapshot;
import dev.stemma.support.Edits;
import dev.stemma.util.English;
import dev.stemma.util.Enums;
import dev.stemma.util.ListResponse;
import dev.stemma.util.Problem;
import java.util.ArrayList;
import java.util.List;
import java.util.function.IntFunction;
import org.apache.commons.lang3.StringUtils;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

@Command(
    name = "edit",
    description = "Add a record, a link, a note or a claim, strike a link, or list the edits.")
public final class EditCommand extends SnapshotCommand {
  /** What to do, with the words that each takes. */
  enum Action {
    RECORD("TITLE"),
    LINK("FROM RELATION TO"),
    UNLINK("FROM TO"),
    NOTE("RECORD TEXT"),
    CLAIM("TITLE RECORD..."),
    WITHDRAW("EDIT");

    private final String takes;

    Action(String takes) {
      this.takes = takes;
    }

    boolean fits(List<String> words) {
      int wanted = StringUtils.split(takes).length;
      return this == CLAIM ? words.size() >= wanted : words.size() == wanted;
    }

    @Override
    public String toString() {
      return Enums.word(this);
    }
  }

  @Parameters(
      index = "1",
      arity = "0..1",
      paramLabel = "ACTION",
      description = {
        "Without one, it lists the edits.",
        "record TITLE: add a record.",
        "link FROM RELATION TO: add a link, as in a link list.",
        "unlink FROM TO: strike a link.",
        "note RECORD TEXT: write a note.",
        "claim TITLE RECORD...: state a claim that they support.",
        "withdraw EDIT: take one back, by its id."
      })
  private @Nullable Action action;

  @Parameters(
      index = "2..*",
      paramLabel = "WORD",
      description = "What the action takes. A record goes by its name, DOI, ID or KIND/ID.")
  private List<String> words = new ArrayList<>();

  @Option(
      names = "--anyway",
      description = "Save it even if it closes a loop or crosses two subjects.")
  private boolean anyway;

  @Mixin private final SignatureOptions signatureOptions = new SignatureOptions();
  @Mixin private final Limit limit = new Limit();

  @Override
  protected void run(Snapshot snapshot) {
    if (action == null && signatureOptions.isGiven()) {
      throw Problem.badRequest("Say what to do. See `stemma edit --help`.");
    }
    if (action == null) {
      list(snapshot);
      return;
    }
    if (!action.fits(words)) {
      throw Problem.badRequest(
          "`%s` takes %s. Put quotes round a name that has spaces."
              .formatted(action, action.takes));
    }
    Edit edit = make(snapshot, action, new Edits.Author(signatureOptions.signature(), anyway));
    result(edit, lineOf(snapshot, edit));
    if (action == Action.CLAIM && !output.isJson()) {
      terminal.say(stemma().support().of(snapshot, edit.content().about()).sections().sentence());
    }
  }

  private Edit make(Snapshot snapshot, Action what, Edits.Author author) {
    Edits edits = stemma().edits();
    IntFunction<Ref> record =
        position -> stemma().records().resolveTyped(snapshot, words.get(position));
    return switch (what) {
      case RECORD -> edits.addRecord(snapshot, words.get(0), author);
      case LINK -> edits.link(snapshot, record.apply(0), words.get(1), record.apply(2), author);
      case UNLINK -> edits.strike(snapshot, record.apply(0), record.apply(1), author);
      case NOTE -> edits.note(snapshot, record.apply(0), words.get(1), author);
      case CLAIM ->
          edits.stateClaim(snapshot, words.get(0), words.subList(1, words.size()), author);
      case WITHDRAW -> edits.withdraw(snapshot, words.get(0), author.signature());
    };
  }

  private void list(Snapshot snapshot) {
    List<Edit> all = stemma().edits().of(snapshot);
    answer(
        snapshot,
        ListResponse.whole(all),
        () -> {
          limit.print(
              all, terminal, shown -> shown.forEach(edit -> terminal.say(lineOf(snapshot, edit))));
          terminal.say(English.count(all.size(), "edit") + ".");
        });
  }

  private String lineOf(Snapshot snapshot, Edit edit) {
    return edit.inFull(context.names(snapshot)) + " [" + edit.id() + "]";
  }
}
