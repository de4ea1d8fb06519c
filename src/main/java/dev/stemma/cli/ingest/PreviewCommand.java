package dev.stemma.cli.ingest;

import static java.nio.charset.StandardCharsets.UTF_8;

import com.fasterxml.jackson.databind.JsonNode;
import dev.stemma.cli.command.BaseCommand;
import dev.stemma.cli.command.OutputFile;
import dev.stemma.format.mapping.Preview;
import dev.stemma.model.TableAccount;
import dev.stemma.util.English;
import dev.stemma.util.Problem;
import dev.stemma.util.UserText;
import java.io.IOException;
import java.nio.file.Path;
import java.util.List;
import java.util.Optional;
import org.apache.commons.lang3.StringUtils;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;

@Command(
    name = "preview",
    description = "Show how files would be read, and what is in doubt. Keeps nothing.")
public final class PreviewCommand extends BaseCommand {
  private static final int SETTINGS_SHOWN = 10;

  @Mixin private final InputPaths files = new InputPaths();

  @Option(
      names = "--write-mapping",
      paramLabel = "FILE",
      description = "Write the proposed mapping to this file, to check and edit.")
  private @Nullable Path mappingFile;

  @Option(
      names = "--kept",
      paramLabel = "SNAPSHOT",
      description =
          "Read the tables that were kept with this snapshot, since it has an open question.")
  private @Nullable String kept;

  @Override
  protected void run() throws IOException {
    Preview preview = files.open(context, kept).preview(List.of());
    result(preview, () -> print(preview));
    JsonNode mapping = preview.mapping();
    if (mappingFile != null) {
      if (mapping == null) {
        throw Problem.badRequest("These files say what they mean, and take no mapping.");
      }
      OutputFile.write(
          mappingFile, out -> out.write((mapping.toPrettyString() + "\n").getBytes(UTF_8)));
      terminal.remark("Wrote " + mappingFile + ".");
    }
  }

  private void print(Preview preview) {
    for (Preview.TableView table : preview.tables()) {
      TableAccount account = table.account();
      terminal.heading(table.title());
      terminal.say(
          account == null
              ? "    It is not read."
              : "    It is read as %s. %s.".formatted(account.readAs(), account.tally()));
      if (account != null) {
        account
            .columns()
            .forEach(columns -> terminal.say("    " + columns.fate() + ": " + columns.inWords()));
        Optional.ofNullable(account.joined()).ifPresent(joined -> terminal.say("    " + joined));
      }
      table
          .sentences()
          .forEach(
              link ->
                  terminal.say(
                      "    %s %s %s"
                          .formatted(
                              UserText.named(link.from()),
                              link.verb(),
                              UserText.named(link.to()))));
      terminal.say("");
    }
    for (Preview.Question question : preview.questions()) {
      terminal.say("question: " + question.place().file() + ": " + question.message());
      question.settings().stream()
          .limit(SETTINGS_SHOWN)
          .forEach(
              setting ->
                  terminal.say(
                      "   = %s: %s"
                          .formatted(
                              StringUtils.removeEnd(setting.label(), "?"), setting.chosenLabel())));
      if (question.settings().size() > SETTINGS_SHOWN) {
        terminal.say(
            "   = and "
                + (question.settings().size() - SETTINGS_SHOWN)
                + " more, which --format json lists");
      }
      terminal.say("");
    }
    terminal.say(
        "That gives %s and %s%s."
            .formatted(
                English.count(preview.records(), "record"),
                English.count(preview.links(), "link"),
                preview.ready()
                    ? ""
                    : ", and cannot be imported until the questions are answered"));
    if (preview.mapping() != null) {
      terminal.say("The mapping, which --write-mapping saves as a file:");
      preview.mapping().toPrettyString().lines().forEach(terminal::say);
    }
  }
}
