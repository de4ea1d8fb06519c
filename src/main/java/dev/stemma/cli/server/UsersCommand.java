package dev.stemma.cli.server;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.Objects.requireNonNullElse;

import dev.stemma.cli.command.BaseCommand;
import dev.stemma.util.Columns;
import dev.stemma.util.Problem;
import dev.stemma.web.access.Role;
import dev.stemma.web.access.Users;
import java.io.BufferedReader;
import java.io.Console;
import java.io.IOException;
import java.io.InputStreamReader;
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
  private @Nullable Role role;

  @Option(names = "--remove", description = "Remove the user.")
  private boolean remove;

  @Override
  protected void run() throws IOException {
    Users users = context.users();
    if (name != null && role != null && !remove) {

      String password = password();
      if (!password.isEmpty() || !users.changeRole(name, role)) {
        users.put(name, role, password);
      }
    } else if (name != null && role == null && remove) {
      users.remove(name);
    } else if (name != null || role != null || remove) {
      throw Problem.badRequest("Give a name, and either --role or --remove.");
    }
    result(
        users.all(),
        new Columns<Users.User>().add("USER", Users.User::name).add("ROLE", Users.User::role));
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
