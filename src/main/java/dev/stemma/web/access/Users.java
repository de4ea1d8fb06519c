package dev.stemma.web.access;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.stream.Collectors.joining;

import com.fasterxml.jackson.annotation.JsonIgnore;
import com.github.benmanes.caffeine.cache.Cache;
import com.github.benmanes.caffeine.cache.Caffeine;
import dev.stemma.util.Enums;
import dev.stemma.util.Lazy;
import dev.stemma.util.PrivateFiles;
import dev.stemma.util.Problem;
import dev.stemma.util.Sha256;
import dev.stemma.util.UserText;
import io.quarkus.elytron.security.common.BcryptUtil;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.util.List;
import java.util.Optional;
import java.util.UUID;
import java.util.function.Supplier;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.apache.commons.io.function.Uncheck;

/**
 * A server's users, in a file of {@code name:role:bcrypt hash} lines. They are not in the graph,
 * where the console could read the hashes. A change takes effect with the next request.
 */
public final class Users {
  private static final Pattern NAME = Pattern.compile("[\\p{L}\\p{N}][\\p{L}\\p{N}._@-]{0,99}");
  private static final int SHORTEST_PASSWORD = 12;

  /** Bcrypt ignores whatever comes after this many bytes. */
  private static final int LONGEST_PASSWORD = 72;

  private final Path file;

  /** Bcrypt is slow on purpose, and a browser sends its password with every request. */
  private final Cache<String, Boolean> verified =
      Caffeine.newBuilder().maximumSize(1000).expireAfterWrite(Duration.ofMinutes(10)).build();

  private final String salt = UUID.randomUUID().toString();
  private final Supplier<String> decoy = Lazy.of(() -> BcryptUtil.bcryptHash(salt));

  /** A line of the file. */
  public record User(String name, Role role, @JsonIgnore String hash) {}

  public Users(Path file) {
    this.file = file;
  }

  public List<User> all() {
    if (Files.notExists(file)) {
      return List.of();
    }
    return Uncheck.get(() -> Files.readAllLines(file)).stream()
        .filter(line -> !line.isBlank())
        .map(this::parse)
        .toList();
  }

  private User parse(String line) {
    String[] parts = line.strip().split(":", 3);
    if (parts.length < 3 || !parts[2].startsWith("$2")) {
      throw Problem.unavailable(
          "The file of users has a line that is not name:role:hash. Remove that line, and add its"
              + " user again.");
    }
    return new User(parts[0], Enums.parse(Role.class, parts[1]), parts[2]);
  }

  /** Adds a user, or replaces the one of that name. */
  public User put(String name, Role role, String password) {
    if (!NAME.matcher(name).matches()) {
      throw Problem.badRequest(
          UserText.quote(name) + " cannot name a user. Use up to 100 letters, digits and . _ @ -");
    }
    if (password.length() < SHORTEST_PASSWORD
        || password.getBytes(UTF_8).length > LONGEST_PASSWORD) {
      throw Problem.badRequest(
          "A password must have at least %d characters, and at most %d bytes."
              .formatted(SHORTEST_PASSWORD, LONGEST_PASSWORD));
    }
    var user = new User(name, role, BcryptUtil.bcryptHash(password));
    save(Stream.concat(without(name), Stream.of(user)).toList());
    return user;
  }

  /** Keeps the password. False if there is no such user. */
  public boolean changeRole(String name, Role role) {
    Optional<User> user = named(name);
    user.ifPresent(
        found ->
            save(
                Stream.concat(without(name), Stream.of(new User(name, role, found.hash())))
                    .toList()));
    return user.isPresent();
  }

  public void remove(String name) {
    if (named(name).isEmpty()) {
      throw Problem.notFound("There is no user " + UserText.quote(name) + ". See `stemma users`.");
    }
    save(without(name).toList());
  }

  /** The user, if this is their password. */
  Optional<User> verify(String name, String password) {
    Optional<User> user = named(name);
    // An unknown name takes as long as a wrong password, and so does not give itself away.
    String hash = user.map(User::hash).orElseGet(decoy);
    String attempt = Sha256.ofParts(List.of(salt, hash, password));
    if (verified.getIfPresent(attempt) == null) {
      if (!BcryptUtil.matches(password, hash)) {
        return Optional.empty();
      }
      verified.put(attempt, true);
    }
    return user;
  }

  private Optional<User> named(String name) {
    return all().stream().filter(user -> user.name().equals(name)).findFirst();
  }

  private Stream<User> without(String name) {
    return all().stream().filter(user -> !user.name().equals(name));
  }

  private void save(List<User> users) {
    Uncheck.run(
        () ->
            PrivateFiles.replace(
                file,
                users.stream()
                    .map(user -> user.name() + ":" + user.role() + ":" + user.hash() + "\n")
                    .collect(joining())));
  }
}
