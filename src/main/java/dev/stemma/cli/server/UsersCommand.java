package dev.stemma.cli.server;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.Objects.requireNonNullElse;

import dev.stemma.cli.command.BaseCommand;
import dev.stemma.cli.command.CommandContext;
import dev.stemma.cli.command.ExitStatus;
import dev.stemma.cli.terminal.Terminal;
import dev.stemma.cli.terminal.TextTable;
import dev.stemma.util.ListResponse;
import dev.stemma.util.Problem;
import dev.stemma.web.access.Role;
import dev.stemma.web.access.Users;
import java.io.BufferedReader;
import java.io.Console;
import java.io.IOException;
import java.io.InputStreamReader;
import java.util.List;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

@Command(
    name = "users",
    description = "List who may log in to a shared server, or add, change or remove one.")
public final class UsersCommand extends BaseCommand {
  @Parameters(
      arity = "0..1",
      paramLabel = "NAME",
      description = "The user to add, change or remove.")
  private @Nullable String name;

  @Option(
      names = "--role",
      paramLabel = "ROLE",
      description =
          "viewer, auditor or admin. The password is asked for, or read from standard input. An"
              + " empty one keeps the user's own.")
  private @Nullable String role;

  @Option(names = "--remove", description = "Remove the user.")
  private boolean remove;

  @Override
  protected int run(CommandContext context) throws IOException {
    Users users = context.users();
    if (name != null && role != null && !remove) {
      Role chosen = Role.parse(role);
      String password = password();
      if (!password.isEmpty() || !users.changeRole(name, chosen)) {
        users.put(name, chosen, password);
      }
    } else if (name != null && role == null && remove) {
      users.remove(name);
    } else if (name != null || role != null || remove) {
      throw Problem.badRequest("Give a name, and either --role or --remove.");
    }
    List<Users.User> all = users.all();
    Terminal terminal = context.terminal();
    output.print(
        terminal,
        ListResponse.whole(all),
        () -> {
          var table = new TextTable("USER", "ROLE");
          all.forEach(user -> table.add(user.name(), user.role()));
          table.print(terminal);
        });
    return ExitStatus.OK;
  }

  /** Never an option, which other users of the machine could see. */
  @SuppressWarnings("SystemConsoleNull") // It is null without a terminal on Java 17.
  private static String password() throws IOException {
    Console console = System.console();
    if (console == null) {
      return requireNonNullElse(
          new BufferedReader(new InputStreamReader(System.in, UTF_8)).readLine(), "");
    }
    return new String(requireNonNullElse(console.readPassword("Password: "), new char[0]));
  }
}
