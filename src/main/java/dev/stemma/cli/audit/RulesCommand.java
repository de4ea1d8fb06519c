package dev.stemma.cli.audit;

import static java.util.Objects.requireNonNullElse;

import dev.stemma.audit.Rule;
import dev.stemma.audit.RuleCatalog;
import dev.stemma.cli.command.BaseCommand;
import dev.stemma.util.Columns;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Parameters;

@Command(name = "rules", description = "List the rules, or explain one with its Cypher.")
public final class RulesCommand extends BaseCommand {
  @Parameters(arity = "0..1", paramLabel = "RULE", description = "The id of the rule to explain.")
  private @Nullable String id;

  @Override
  protected void run() {
    RuleCatalog catalog = RuleCatalog.bundled();
    if (id == null) {
      result(
          catalog.rules(),
          new Columns<Rule>()
              .add("RULE", Rule::id)
              .add("SEVERITY", Rule::gravest)
              .add("EXPECTS", Rule::expects));
    } else {
      Rule rule = catalog.get(id);
      result(rule, () -> explain(rule));
    }
  }

  private void explain(Rule rule) {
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
