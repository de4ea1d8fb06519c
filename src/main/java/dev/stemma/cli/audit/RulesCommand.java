package dev.stemma.cli.audit;

import static java.util.Objects.requireNonNullElse;

import dev.stemma.audit.Rule;
import dev.stemma.audit.RuleCatalog;
import dev.stemma.cli.command.BaseCommand;
import dev.stemma.cli.command.CommandContext;
import dev.stemma.cli.command.ExitStatus;
import dev.stemma.cli.terminal.Terminal;
import dev.stemma.cli.terminal.TextTable;
import dev.stemma.util.ListResponse;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Parameters;

@Command(name = "rules", description = "List the rules, or explain one with its Cypher.")
public final class RulesCommand extends BaseCommand {
  @Parameters(arity = "0..1", paramLabel = "RULE", description = "The id of the rule to explain.")
  private @Nullable String id;

  @Override
  protected int run(CommandContext context) {
    RuleCatalog catalog = RuleCatalog.bundled();
    Terminal terminal = context.terminal();
    if (id == null) {
      output.print(terminal, ListResponse.whole(catalog.rules()), () -> list(catalog, terminal));
    } else {
      Rule rule = catalog.get(id);
      output.print(terminal, rule, () -> explain(rule, terminal));
    }
    return ExitStatus.OK;
  }

  private static void list(RuleCatalog catalog, Terminal terminal) {
    var table = new TextTable("RULE", "SEVERITY", "EXPECTS");
    catalog.rules().forEach(rule -> table.add(rule.id(), rule.gravest(), rule.expects()));
    table.print(terminal);
  }

  private static void explain(Rule rule, Terminal terminal) {
    terminal.say(rule.id() + ": " + rule.expects());
    terminal.say("why: " + rule.why());
    terminal.say("try: " + rule.remedy());
    for (Rule.Check check : rule.checks()) {
      terminal.say("");
      terminal.say("// " + check.scope());
      requireNonNullElse(check.cypher(), "// checked while reading").lines().forEach(terminal::say);
    }
  }
}
