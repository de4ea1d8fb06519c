package dev.stemma.benchmark;

import static org.assertj.core.api.Assertions.assertThat;

import dev.stemma.testing.LaunchedServer;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.stream.Stream;
import org.apache.commons.io.file.PathUtils;
import org.apache.commons.io.function.Uncheck;

/** Whole commands by the launcher, against the same jar run by a Java that is not tuned. */
final class StartupTrial {
  private static final List<String> LAUNCHER = List.of("./stemma");
  private static final List<String> UNTUNED =
      List.of("java", "-jar", "target/quarkus-app/quarkus-run.jar");

  private StartupTrial() {}

  static void run(Path large, Scorecard scorecard) throws IOException {
    String[] audit = {"audit", "examples/five-witnesses"};
    // This one leaves the archive of classes.
    seconds(LAUNCHER, audit);
    scorecard.ratio(
        "a cold audit of a small file",
        median(LAUNCHER, audit),
        "untuned",
        median(UNTUNED, audit),
        0.5);
    scorecard.remark(
        "a cold audit of realistic",
        "%.1f s".formatted(seconds(LAUNCHER, "audit", large.toString())));
    scorecard.limit(
        "--help", median(LAUNCHER, "--help"), "untuned", median(UNTUNED, "--help"), 0.5);
    Path data = Files.createTempDirectory("stemma-startup-");
    try (var server = new LaunchedServer(data, LaunchedServer.USUAL_OPTIONS, "serve")) {
      String[] command = {"snapshots", "--data", data.toString()};
      scorecard.limit(
          "a command beside a running server",
          median(LAUNCHER, command),
          "untuned",
          median(UNTUNED, command),
          1.5);
    } finally {
      PathUtils.deleteDirectory(data);
    }
  }

  private static double median(List<String> program, String... args) {
    return Stream.generate(() -> seconds(program, args)).limit(3).sorted().toList().get(1);
  }

  private static double seconds(List<String> program, String... args) {
    var command =
        new ProcessBuilder(Stream.concat(program.stream(), Stream.of(args)).toList())
            .redirectOutput(ProcessBuilder.Redirect.DISCARD)
            .redirectError(ProcessBuilder.Redirect.DISCARD);
    command.environment().remove("JAVA_OPTS");
    return Trial.seconds(
        () -> assertThat(Uncheck.get(command::start).onExit().join().exitValue()).isZero());
  }
}
