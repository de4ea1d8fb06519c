package dev.stemma.cli;

import static java.util.Objects.requireNonNull;

import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import org.apache.commons.lang3.StringUtils;
import picocli.CommandLine.Help;

/** The commands as {@code --help} lists them: by task, with the usual ones first. */
final class CommandGroups {
  private record Group(String heading, List<String> commands) {
    Group(String heading, String commands) {
      this(heading, List.of(StringUtils.split(commands)));
    }
  }

  private static final List<Group> GROUPS =
      List.of(
          new Group("The usual ones", "demo serve import summary export"),
          new Group("Read files", "audit preview mapping case"),
          new Group(
              "Check a claim", "origins what-if exposure sources double-counts claims figure"),
          new Group("Compare reviews and papers", "overlap citations"),
          new Group(
              "Work through the findings",
              "findings triage rules corrections accept-correction diff trend"),
          new Group("Record what you find out", "edit same-origin retract"),
          new Group("Look at records", "records record lineage support impact query queries"),
          new Group(
              "Keep and tidy your data",
              "snapshots stores rename delete erase clear-ledger backup restore"));

  private CommandGroups() {}

  /** A command that no group names is listed last, so that none can go missing. */
  static String render(Help help) {
    Map<String, Help> rest = new LinkedHashMap<>(help.subcommands());
    var text = new StringBuilder();
    for (Group group : GROUPS) {
      Map<String, Help> commands = new LinkedHashMap<>();
      group.commands().forEach(name -> commands.put(name, requireNonNull(rest.remove(name), name)));
      text.append(section(help, group.heading(), commands));
    }
    return text + section(help, "Set up", rest);
  }

  private static String section(Help help, String heading, Map<String, Help> commands) {
    return help.createHeading("%n" + heading + ":%n") + help.commandList(commands);
  }
}
