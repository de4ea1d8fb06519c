package dev.stemma.cli.terminal;

import static java.util.stream.Collectors.groupingBy;
import static java.util.stream.Collectors.joining;
import static java.util.stream.Collectors.mapping;

import dev.stemma.audit.Findings;
import dev.stemma.audit.RuleCatalog;
import dev.stemma.model.Caveat;
import dev.stemma.model.Finding;
import dev.stemma.model.InputError;
import dev.stemma.model.Severity;
import dev.stemma.model.Snapshot;
import dev.stemma.model.SourceLocation;
import dev.stemma.model.Triage;
import dev.stemma.util.English;
import dev.stemma.util.UserText;
import java.util.HashSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.TreeMap;
import java.util.function.UnaryOperator;
import picocli.CommandLine.Help.Ansi.Style;

/** Prints findings and input errors as a compiler would: what, where, and what to try. */
public record Diagnostics(Terminal terminal, UnaryOperator<String> pathsOfFiles) {

  /** Findings come grouped by rule, so each rule is explained once, under its first. */
  public void findings(List<Finding> findings, RuleCatalog rules) {
    Set<String> explained = new HashSet<>();
    for (Finding finding : findings) {
      terminal
          .out()
          .println(
              terminal.styled(
                      styleOf(finding.severity()), finding.severity() + "[" + finding.rule() + "]")
                  + ": "
                  + terminal.styled(Style.bold, finding.message()));
      terminal.say(
          "  --> "
              + (finding.place() == null
                  ? finding.record()
                  : where(finding.place()) + " (" + finding.record() + ")"));
      Triage triage = finding.triage();
      terminal.say(
          "   = key: "
              + finding.key().substring(0, Findings.SHORT_KEY)
              + (triage == null
                  ? ""
                  : ", %s by %s: %s".formatted(triage.status(), triage.by(), triage.reason())));
      Optional.ofNullable(finding.lapsed())
          .ifPresent(
              old ->
                  terminal.say(
                      "   = lapsed: was %s by %s: %s"
                          .formatted(old.status(), old.by(), old.reason())));
      if (explained.add(finding.rule())) {
        rules
            .find(finding.rule())
            .ifPresent(
                rule -> {
                  terminal.say("   = why: " + rule.why());
                  terminal.say("   = try: " + rule.remedy());
                });
      }
      terminal.say("");
    }
  }

  public static String lineOf(Caveat caveat) {
    return "caveat: " + caveat.message();
  }

  /** What was passed over, then the verdict. */
  public void summary(Snapshot snapshot) {
    snapshot
        .tables()
        .forEach(
            table ->
                terminal.say(
                    "read: %s, as %s. %s."
                        .formatted(table.title(), table.readAs(), table.tally())));
    snapshot
        .remarks()
        .forEach(
            notice ->
                terminal.say(
                    "notice: "
                        + pathOf(notice.file())
                        + (notice.line() == null ? "" : ":" + notice.line())
                        + ": "
                        + notice.message()));
    snapshot.skipped().stream()
        .collect(
            groupingBy(
                Snapshot.Skipped::reason,
                TreeMap::new,
                mapping(Snapshot.Skipped::rule, joining(", "))))
        .forEach((reason, rules) -> terminal.say("skipped in " + rules + ": " + reason));
    Optional.ofNullable(snapshot.outdatedWarning())
        .ifPresent(text -> terminal.say("notice: " + text));
    boolean valid = snapshot.outcome() == Snapshot.Outcome.VALID;
    terminal
        .out()
        .println(
            UserText.printable(snapshot.name())
                + " is "
                + terminal.styled(
                    valid ? Style.fg_green : Style.fg_red, snapshot.outcome().toString())
                + ": %s in %s and %s."
                    .formatted(
                        snapshot.findings(),
                        English.count(snapshot.records(), "record"),
                        English.count(snapshot.links(), "link")));
  }

  public void errors(List<InputError> errors) {
    for (InputError error : errors) {
      SourceLocation place = error.place();
      terminal.error(error.message());
      terminal.remark(
          "  --> "
              + where(place)
              + (place.pointer().isEmpty() ? "" : " (" + place.pointer() + ")"));
      InputError.Excerpt excerpt = error.excerpt();
      if (excerpt != null) {
        terminal.remark("   | " + excerpt.before() + excerpt.from());
        terminal.remark("   | " + " ".repeat((int) excerpt.before().codePoints().count()) + "^");
      }
      terminal.remark("");
    }
  }

  private String where(SourceLocation place) {
    return pathOf(place.file()) + ":" + place.line() + ":" + place.column();
  }

  private String pathOf(String file) {
    return pathsOfFiles.apply(file);
  }

  private static Style styleOf(Severity severity) {
    return switch (severity) {
      case ERROR -> Style.fg_red;
      case WARNING -> Style.fg_yellow;
      case NOTE -> Style.fg_cyan;
    };
  }
}
