package dev.stemma.cli;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.stream.Collectors.joining;
import static org.assertj.core.api.Assertions.assertThat;

import dev.stemma.testing.Draft;
import dev.stemma.testing.LaunchedServer;
import dev.stemma.util.Json;
import java.io.BufferedReader;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.attribute.PosixFilePermissions;
import java.util.Map;
import java.util.function.Supplier;
import java.util.stream.IntStream;
import org.apache.commons.io.file.PathUtils;
import org.apache.commons.lang3.ArrayUtils;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.Timeout;
import org.junit.jupiter.api.io.TempDir;

/** Audits by the launcher, from another folder than the warm process's. */
class WarmAuditIT {
  private static final String LAUNCHER = Path.of("stemma").toAbsolutePath().toString();

  @TempDir Path home;

  private record Run(int status, String out, String err) {}

  @BeforeEach
  void copyAnExample() throws IOException {
    PathUtils.copyDirectory(
        Path.of("examples/botched-migration"), Files.createDirectories(home.resolve("my data")));
  }

  @AfterEach
  void stopTheDaemon() throws IOException {
    run(Map.of(), "stop");
  }

  private ProcessBuilder command(Map<String, String> environment, String... args) {
    var command = new ProcessBuilder(ArrayUtils.insert(0, args, LAUNCHER)).directory(home.toFile());
    command
        .environment()
        .keySet()
        .removeIf(name -> name.equals("CI") || name.startsWith("STEMMA_"));
    command
        .environment()
        .putAll(
            Map.of(
                "XDG_CACHE_HOME",
                home.toString(),
                "STEMMA_DATA",
                home.resolve("data").toString(),
                "JAVA_OPTS",
                LaunchedServer.USUAL_OPTIONS));
    command.environment().putAll(environment);
    return command;
  }

  private Run run(Map<String, String> environment, String... args) throws IOException {
    Path err = Files.createTempFile(home, "err", "");
    Process process = command(environment, args).redirectError(err.toFile()).start();
    String out = new String(process.getInputStream().readAllBytes(), UTF_8);
    return new Run(process.onExit().join().exitValue(), out, Files.readString(err));
  }

  private boolean hasDaemon() {
    return Files.exists(home.resolve("stemma/audit.sock"));
  }

  @Test
  void everyWayOfAuditingPrintsTheSame() throws IOException {
    Run alone = run(Map.of("CI", "true"), "audit", "my data");
    assertThat(alone.status()).isEqualTo(1);
    assertThat(alone.out()).contains("--> my data/");
    assertThat(hasDaemon()).isFalse();

    try (var server =
        new LaunchedServer(home.resolve("data"), LaunchedServer.USUAL_OPTIONS, "serve")) {
      assertThat(run(Map.of(), "audit", "my data")).isEqualTo(alone);
      assertThat(hasDaemon()).as("the server's lasting database takes no audit").isTrue();
      assertThat(server.get("/api/v1/snapshots").json().path("total").asInt()).isZero();
    }

    assertThat(run(Map.of(), "audit", "my data")).isEqualTo(alone);
    assertThat(Files.getPosixFilePermissions(home.resolve("stemma")))
        .isEqualTo(PosixFilePermissions.fromString("rwx------"));
    assertThat(run(Map.of(), "audit", "my data", "--write-baseline", "known.json").status())
        .isZero();
    assertThat(run(Map.of(), "audit", "my data", "--baseline", "known.json").status()).isZero();
    assertThat(run(Map.of(), "audit", "nothing").err()).contains("no file or folder nothing.");
    assertThat(
            Json.read(run(Map.of(), "audit", "./my data", "--format", "sarif").out())
                .findValuesAsText("uri"))
        .isNotEmpty()
        .allMatch(uri -> uri.startsWith("my%20data/"));
    assertThat(run(Map.of("STEMMA_MAX_NESTING", "2"), "audit", "my data").err())
        .as("other settings replace it")
        .contains("STEMMA_MAX_NESTING");

    assertThat(run(Map.of(), "stop").out()).contains("has ended");
    assertThat(hasDaemon()).isFalse();
  }

  @Test
  void aCommandBesideAServerIsRunByItAndPrintsTheSame() throws IOException {
    run(Map.of(), "import", "my data", "--name", "mine");
    Run alone = run(Map.of(), "summary", "mine");
    Process server =
        command(Map.of(), "serve", "--port", "0")
            .redirectError(ProcessBuilder.Redirect.DISCARD)
            .start();
    try {
      assertThat(server.inputReader(UTF_8).readLine()).startsWith("Stemma is at");
      Path loaded = home.resolve("classes.log");

      assertThat(run(Map.of("JAVA_OPTS", "-Xlog:class+load:file=" + loaded), "summary", "mine"))
          .isEqualTo(alone);
      assertThat(loaded)
          .content(UTF_8)
          .contains("SummaryCommand")
          .doesNotContain("org.neo4j.driver.GraphDatabase");
      assertThat(run(Map.of(), "export", "mine", "-o", "brief.html").status()).isZero();
      assertThat(home.resolve("brief.html")).content(UTF_8).contains("<h1");
      assertThat(run(Map.of(), "summary", "other").status()).isEqualTo(2);
      assertThat(run(Map.of("STEMMA_MAX_NESTING", "50"), "summary", "mine"))
          .as("with other limits, by itself")
          .isEqualTo(alone);
      assertThat(run(Map.of(), "query", "mine", "RETURN size('" + "a".repeat(70_000) + "')").out())
          .contains("70000");

      Files.createSymbolicLink(home.resolve("out"), Path.of("/dev/stdout"));
      assertThat(run(Map.of(), "export", "mine", "--output=out").out()).contains("<h1");

      Files.copy(
          home.resolve("data/server.json"),
          Files.createDirectory(home.resolve("copy")).resolve("server.json"));
      assertThat(run(Map.of(), "summary", "mine", "--data", "copy").status())
          .as("a copy of its folder is not the server's")
          .isEqualTo(2);
    } finally {
      server.destroy();
      server.onExit().join();
    }
    assertThat(home.resolve("stemma")).isEmptyDirectory();
  }

  @Test
  void aRefusalLateInAFileIsAllThatIsSaid() throws IOException {
    Files.writeString(
        home.resolve("twice.json"),
        Draft.file(
            IntStream.rangeClosed(0, 20_000)
                .mapToObj(number -> Draft.evidence("e" + number % 20_000))
                .toArray(Draft[]::new)));

    Run refused = run(Map.of("CI", "true"), "audit", "twice.json");

    assertThat(refused.status()).isEqualTo(2);
    assertThat(refused.err()).startsWith("error:").doesNotContain("Critical");
  }

  @Test
  void theDaemonEndsByItselfWhenIdle() throws IOException {
    assertThat(run(Map.of(), "daemon", "--idle", "1").status()).isZero();
    assertThat(hasDaemon()).isFalse();
  }

  @Test
  @Timeout(300)
  void aWatchOutlivesARefusalAndChecksEachSave() throws IOException {
    Path file = Files.writeString(home.resolve("records.json"), "{\"schema\":");
    Process watch =
        command(Map.of(), "audit", "--watch", "records.json").redirectErrorStream(true).start();
    try {
      BufferedReader printed = watch.inputReader(UTF_8);
      Supplier<String> round =
          () ->
              printed
                  .lines()
                  .takeWhile(line -> !line.startsWith("Watching"))
                  .collect(joining("\n"));
      assertThat(round.get()).contains("error:");

      Files.writeString(file, Draft.file(Draft.evidence("self").from("self")));
      assertThat(round.get()).contains("self-derivation");

      Files.writeString(file, Draft.file(Draft.evidence("sound")));
      assertThat(round.get()).contains("records is valid");
    } finally {
      watch.destroy();
    }
  }
}
