package dev.stemma.benchmark;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import dev.stemma.testing.LaunchedServer;
import dev.stemma.util.Tasks;
import dev.stemma.util.TempDirectory;
import java.io.IOException;
import java.net.CookieManager;
import java.net.URI;
import java.net.http.HttpClient;
import java.net.http.HttpRequest;
import java.net.http.HttpResponse.BodyHandlers;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;
import org.apache.commons.io.function.Uncheck;
import org.apache.commons.lang3.ArrayUtils;

/** What a user waits for, each by the launcher, against the last release. */
final class StartupTrial {
  private static final Path LAUNCHER = Path.of("stemma").toAbsolutePath();
  private static final String SMALL = "examples/five-witnesses";
  private static final String HEAP = "-Xmx2g";
  private static final Duration PAUSE = Duration.ofMillis(100);

  private final Path scratch;
  private final Path release;
  private final Scorecard scorecard;
  private final int runs;

  private record Stored(
      double importing, double summary, double firstCommand, double command, double deleting) {}

  private StartupTrial(Path scratch, Scorecard scorecard, int runs) throws IOException {
    this.scratch = scratch;
    this.scorecard = scorecard;
    this.runs = runs;
    release = Release.launcher();
  }

  static void run(Path large, int runs, Scorecard scorecard) throws IOException {
    try (var folder = new TempDirectory("benchmark")) {
      var trial = new StartupTrial(folder.path(), scorecard, runs);
      try {
        trial.smallAudits();
        trial.largeAudits(large.toString());
      } finally {
        trial.seconds(LAUNCHER, "stop");
      }
      trial.demo();
      trial.storing(large);
    }
  }

  /** Audits of other shapes, and of ten times the records, each against one of realistic. */
  static void audits(Workloads workloads, List<String> shapes, Scorecard scorecard)
      throws IOException {
    try (var folder = new TempDirectory("benchmark");
        var tenfold = new Workloads(10 * workloads.records())) {
      var trial = new StartupTrial(folder.path(), scorecard, 1);
      double usual = trial.coldAudit(workloads.file("realistic"));
      for (String shape : shapes) {
        scorecard.ratio(
            shape + ": audit", trial.coldAudit(workloads.file(shape)), "realistic", usual, 2);
      }
      scorecard.ratio(
          "realistic: audit", trial.coldAudit(tenfold.file("realistic")), "a tenth", usual, 11);
    }
  }

  private double coldAudit(Path file) {
    return seconds(LAUNCHER, "audit", "--no-daemon", "--fail-on", "never", file.toString());
  }

  private void smallAudits() {
    // These build each, and leave its archive of classes.
    seconds(release, "audit", "--no-daemon", SMALL);
    seconds(LAUNCHER, "audit", "--no-daemon", SMALL);
    double before = median(release, "audit", "--no-daemon", SMALL);
    compare(
        "a small audit, with nothing running",
        median(LAUNCHER, "audit", "--no-daemon", SMALL),
        before,
        0.45);
    scorecard.remark(
        "the same, starting the daemon",
        seconds(LAUNCHER, "audit", SMALL),
        "the last release",
        before);
    compare(
        "a small audit, the second time in a row", seconds(LAUNCHER, "audit", SMALL), before, 0.15);
  }

  private void largeAudits(String file) {
    double before = seconds(release, "audit", "--no-daemon", file);
    compare(
        "an audit of realistic, with nothing running",
        seconds(LAUNCHER, "audit", "--no-daemon", file),
        before,
        0.3);
    seconds(LAUNCHER, "audit", file);
    compare("the same, warm", seconds(LAUNCHER, "audit", file), before, 0.15);
  }

  private void demo() throws IOException {
    compare(
        "demo, until its first page shows an example",
        untilFirstExample(LAUNCHER),
        untilFirstExample(release),
        Scorecard.NOISE);
  }

  private double untilFirstExample(Path launcher) throws IOException {
    long start = System.nanoTime();
    Process demo =
        command(launcher, "demo", "--port", "0", "--data", newFolder().toString())
            .redirectOutput(ProcessBuilder.Redirect.PIPE)
            .start();
    try {
      URI address =
          URI.create(demo.inputReader(UTF_8).readLine().replaceAll(".*(http\\S+).*", "$1"));
      HttpClient browser =
          HttpClient.newBuilder()
              .cookieHandler(new CookieManager())
              .followRedirects(HttpClient.Redirect.NORMAL)
              .build();
      while (!browser
          .sendAsync(HttpRequest.newBuilder(address).build(), BodyHandlers.ofString())
          .join()
          .body()
          .contains("href=\"/snapshots/")) {
        Tasks.pause(PAUSE);
      }
      return (System.nanoTime() - start) / 1e9;
    } finally {
      demo.destroy();
      demo.onExit().join();
    }
  }

  private void storing(Path large) throws IOException {
    Stored before = store(release, large);
    Stored now = store(LAUNCHER, large);
    compare("a stored import of realistic", now.importing(), before.importing(), 0.75);
    compare("its first summary, after a restart", now.summary(), before.summary(), Scorecard.NOISE);
    scorecard.remark(
        "the summary command, which has the server load the links",
        now.firstCommand(),
        "the last release",
        before.firstCommand());
    scorecard.limit(
        "the same, once they are loaded", now.command(), "the last release", before.command(), 2);
    compare("deleting it, until the answer", now.deleting(), before.deleting(), Scorecard.NOISE);
  }

  private Stored store(Path launcher, Path large) throws IOException {
    Path data = newFolder();
    double importing =
        seconds(launcher, "import", large.toString(), "--name", "large", "--data", data.toString());
    try (var server = new LaunchedServer(launcher, data, HEAP, "serve")) {
      String snapshot = "/api/v1/snapshots/large";
      server.get(snapshot);
      return new Stored(
          importing,
          Trial.seconds(
              () -> assertThat(server.get(snapshot + "/summary").status()).isEqualTo(200)),
          summaryCommand(server),
          summaryCommand(server),
          Trial.seconds(
              () -> assertThat(server.send("DELETE", snapshot, "").status()).isEqualTo(204)));
    }
  }

  private static double summaryCommand(LaunchedServer server) {
    return Trial.seconds(
        () -> requireSuccess(Uncheck.get(() -> server.launch("summary", "large"))));
  }

  private void compare(String what, double seconds, double before, double target) {
    scorecard.ratio(what, seconds, "the last release", before, target);
  }

  private Path newFolder() throws IOException {
    return Files.createTempDirectory(scratch, "data");
  }

  private double median(Path launcher, String... args) {
    return Stream.generate(() -> seconds(launcher, args))
        .limit(runs)
        .sorted()
        .toList()
        .get(runs / 2);
  }

  private double seconds(Path launcher, String... args) {
    ProcessBuilder command = command(launcher, args);
    return Trial.seconds(() -> requireSuccess(Uncheck.get(command::start)));
  }

  private static void requireSuccess(Process process) {
    assertThat(process.onExit().join().exitValue()).isZero();
  }

  private ProcessBuilder command(Path launcher, String... args) {
    var command =
        new ProcessBuilder(ArrayUtils.insert(0, args, launcher.toString()))
            .redirectOutput(ProcessBuilder.Redirect.DISCARD)
            .redirectError(ProcessBuilder.Redirect.DISCARD);
    command.environment().remove("CI");
    command
        .environment()
        .putAll(
            Map.of(
                "JAVA_OPTS",
                HEAP,
                "XDG_CACHE_HOME",
                scratch.toString(),
                "STEMMA_DATA",
                scratch.resolve("none").toString()));
    return command;
  }
}
