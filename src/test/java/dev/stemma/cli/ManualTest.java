package dev.stemma.cli;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.stream.Collectors.joining;
import static java.util.stream.Collectors.toSet;
import static org.assertj.core.api.Assertions.assertThat;

import dev.stemma.cli.terminal.Terminal;
import dev.stemma.testing.Harness;
import java.io.ByteArrayInputStream;
import java.io.ByteArrayOutputStream;
import java.io.File;
import java.io.IOException;
import java.io.InputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.HashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Set;
import java.util.regex.MatchResult;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.apache.commons.io.FileUtils;
import org.apache.commons.io.function.Uncheck;
import org.apache.commons.lang3.StringUtils;
import org.apache.commons.lang3.math.NumberUtils;
import org.apache.commons.text.StringTokenizer;
import org.apache.commons.text.matcher.StringMatcherFactory;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;

/**
 * Runs the {@code console} blocks of the manual. In their output, … stands for anything, and a
 * command must exit with 0 unless {@code echo $?} follows it. A block that names a file after its
 * language is saved as that file.
 */
class ManualTest {
  private static final String OUTPUT = "((?:(?!\\$ |```).*\\n)*)";
  private static final Pattern STEP =
      Pattern.compile(
          "^\\$ \\./stemma (.*)\\n" + OUTPUT + "(?:\\$ echo \\$\\?\\n(\\d))?", Pattern.MULTILINE);
  private static final Pattern FILE = Pattern.compile("```\\w+ (\\S+)\\n(.*?)```", Pattern.DOTALL);
  private static final Pattern LINK = Pattern.compile("\\]\\((?!http)([^)#\\s]*)(?:#([^)]+))?\\)");

  /** They never end, so the integration tests run them. */
  private static final Set<String> SERVERS = Set.of("serve", "demo", "daemon");

  static List<Path> pages() {
    return Stream.concat(
            FileUtils.listFiles(new File("docs"), new String[] {"md"}, true).stream()
                .map(File::toPath),
            Stream.of(Path.of("README.md"), Path.of("CHANGELOG.md"), Path.of("examples/README.md")))
        .sorted()
        .toList();
  }

  static Stream<Path> pagesWithCommands() {
    return pages().stream()
        .filter(page -> page.startsWith("docs/guides") || STEP.matcher(text(page)).find());
  }

  @Tag("slow")
  @ParameterizedTest
  @MethodSource("pagesWithCommands")
  void aCommandPrintsAndEndsAsTheManualSays(Path page, @TempDir Path folder) throws IOException {
    Harness.clear();
    for (MatchResult file : FILE.matcher(text(page)).results().toList()) {
      FileUtils.write(folder.resolve(file.group(1)).toFile(), file.group(2), UTF_8);
    }
    List<MatchResult> steps = STEP.matcher(text(page)).results().toList();

    assertThat(steps).isNotEmpty().allSatisfy(step -> check(step, folder));
  }

  private static void check(MatchResult step, Path folder) {
    String[] args =
        new StringTokenizer(step.group(1))
            .setQuoteMatcher(StringMatcherFactory.INSTANCE.quoteMatcher())
            .getTokenArray();
    for (int i = 1; i < args.length; i++) {
      if ((args[i].matches("[\\w-]+(\\.[a-z]+)+") && !args[i - 1].equals("--doubt"))
          || args[i - 1].equals("--rules")) {
        args[i] = folder.resolve(args[i]).toString();
      }
    }
    Map<String, String> environment = new HashMap<>(Harness.ENVIRONMENT);
    environment.put("STEMMA_DATA", folder.toString());
    environment.put("XDG_CACHE_HOME", folder.toString());
    var printed = new ByteArrayOutputStream();
    InputStream keyboard = System.in;
    System.setIn(new ByteArrayInputStream("a password for tests\n".getBytes(UTF_8)));

    int status = Main.run(Terminal.of(printed, printed, false, false), environment, args);

    System.setIn(keyboard);
    String expected =
        Stream.of(step.group(2).split("…", -1)).map(Pattern::quote).collect(joining(".*?"));
    assertThat(printed.toString(UTF_8).replace(folder + "/", ""))
        .as(step.group(1))
        .matches(Pattern.compile(expected, Pattern.DOTALL));
    assertThat(status).as(step.group(1)).isEqualTo(NumberUtils.toInt(step.group(3)));
  }

  @Test
  void everyCommandIsRunInTheManual() {
    Set<String> run =
        pages().stream()
            .flatMap(page -> STEP.matcher(text(page)).results())
            .map(step -> StringUtils.substringBefore(step.group(1), " "))
            .collect(toSet());

    assertThat(Main.commandLine().getSubcommands().keySet())
        .filteredOn(name -> !SERVERS.contains(name))
        .isNotEmpty()
        .isSubsetOf(run);
  }

  @ParameterizedTest
  @MethodSource("pages")
  void everyLinkLeadsSomewhere(Path page) {
    assertThat(
            LINK.matcher(text(page))
                .results()
                .filter(link -> !exists(page, link))
                .map(MatchResult::group))
        .isEmpty();
  }

  private static boolean exists(Path page, MatchResult link) {
    Path target = link.group(1).isEmpty() ? page : page.resolveSibling(link.group(1));
    return Files.exists(target)
        && (link.group(2) == null
            || text(target)
                .lines()
                .filter(line -> line.startsWith("#"))
                .map(
                    heading ->
                        heading
                            .toLowerCase(Locale.ROOT)
                            .replaceAll("[^\\w -]", "")
                            .strip()
                            .replace(' ', '-'))
                .anyMatch(link.group(2)::equals));
  }

  private static String text(Path page) {
    return Uncheck.get(() -> Files.readString(page));
  }

  @ParameterizedTest
  @MethodSource("pages")
  void noCommandIsExpectedToPrintJustAnything(Path page) {
    assertThat(STEP.matcher(text(page)).results())
        .filteredOn(step -> step.group(2).strip().equals("…"))
        .map(step -> step.group(1))
        .isEmpty();
  }
}
