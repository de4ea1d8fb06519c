package dev.stemma.cli;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.stream.Collectors.joining;
import static org.assertj.core.api.Assertions.assertThat;

import dev.stemma.testing.Harness;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.regex.MatchResult;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.apache.commons.text.StringTokenizer;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** Runs the commands in the walk-through. In their output there, … stands for anything. */
class WalkthroughTest {
  private static final Pattern STEP =
      Pattern.compile("^\\$ \\./stemma (.*)\\n((?:(?!\\$ |```).*\\n)*)", Pattern.MULTILINE);

  @Test
  void printsWhatTheDocsSay(@TempDir Path folder) throws IOException {
    Harness.clear();
    List<MatchResult> steps =
        STEP.matcher(Files.readString(Path.of("docs/walkthrough.md"))).results().toList();

    for (MatchResult step : steps) {
      var printed = new ByteArrayOutputStream();
      String[] args =
          new StringTokenizer(step.group(1).replace("-o ", "-o " + folder + "/"), ' ', '"')
              .getTokenArray();
      Main.run(Terminal.of(printed, printed, false, false), Harness.ENVIRONMENT, args);

      String expected =
          Stream.of(step.group(2).split("…", -1)).map(Pattern::quote).collect(joining(".*"));
      assertThat(printed.toString(UTF_8).replace(folder + "/", ""))
          .as(step.group(1))
          .matches(Pattern.compile(expected, Pattern.DOTALL));
    }
    assertThat(steps).hasSizeGreaterThan(5);
    assertThat(folder.resolve("report.html")).content(UTF_8).contains("<svg", "confirmed");
  }
}
