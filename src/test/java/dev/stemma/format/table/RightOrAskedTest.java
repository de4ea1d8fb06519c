package dev.stemma.format.table;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.stream.Collectors.joining;
import static org.assertj.core.api.Assertions.assertThat;
import static org.junit.jupiter.api.Assumptions.assumeTrue;

import dev.stemma.format.mapping.Answer;
import dev.stemma.format.mapping.Preview;
import dev.stemma.format.mapping.Setting;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.apache.commons.lang3.StringUtils;
import org.junit.jupiter.api.AfterAll;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;

/** Whatever the layout, a file gives its graph or a question, and true answers give its graph. */
class RightOrAskedTest {
  private static final int FILES = 200;
  private static final AtomicInteger TRIED = new AtomicInteger();
  private static final AtomicInteger ASKED = new AtomicInteger();

  static IntStream seeds() {
    return IntStream.concat(IntStream.range(0, FILES - 3), IntStream.of(1425, 3378, 4381));
  }

  @ParameterizedTest
  @MethodSource("seeds")
  void aFileIsReadRightlyOrAskedAbout(int seed) {
    var file = new RandomFile(seed);
    Preview preview = Written.preview(file.files, List.of());
    String shown =
        file.files.entrySet().stream()
            .map(
                each ->
                    each.getKey().matches(".*(csv|json)")
                        ? new String(each.getValue(), UTF_8)
                        : each.getKey() + file.roles)
            .collect(joining());
    TRIED.incrementAndGet();
    if (preview.questions().isEmpty()) {
      assertThat(Written.links(file.files)).as(shown).isEqualTo(file.links);
      return;
    }
    ASKED.incrementAndGet();
    assertThat(file.documented).as("%s%n%s", shown, preview.questions()).isFalse();
    // Only where the layout itself is in doubt does a user look beyond the questions.
    boolean checksAll =
        preview.questions().stream()
            .anyMatch(
                question ->
                    question.settings().isEmpty()
                        || question.settings().get(0).key().endsWith(":as"));
    List<Answer> answers = new ArrayList<>();
    for (Optional<Answer> next = correction(preview, file, checksAll);
        next.isPresent();
        next = correction(preview, file, checksAll)) {
      answers.add(next.get());
      assertThat(answers).as(shown).hasSizeLessThan(60);
      preview = Written.preview(file.files, answers);
    }
    assertThat(preview.ready()).as("%s%n%s%n%s", shown, answers, preview.questions()).isTrue();
    assertThat(Written.links(file.files, preview))
        .as("%s%n%s%n%s", shown, answers, preview.mapping())
        .isEqualTo(file.links);
  }

  /** The first control in view that does not say what is so. */
  private static Optional<Answer> correction(Preview preview, RandomFile file, boolean checksAll) {
    Preview.TableView table = preview.tables().get(0);
    Stream<Setting> always =
        Stream.of(
                table.settings().stream()
                    .sorted(Comparator.comparing(setting -> !setting.key().endsWith(":separator"))),
                table.columns().stream().map(Preview.Column::role),
                table.sentences().stream().map(Preview.Sentence::meaning))
            .flatMap(some -> some)
            .filter(setting -> checksAll && setting != null);
    return Stream.concat(
            always, preview.questions().stream().flatMap(question -> question.settings().stream()))
        .flatMap(
            setting ->
                Stream.ofNullable(truthOf(setting, file))
                    .filter(value -> !value.equals(setting.chosen()))
                    .map(value -> new Answer(setting.key(), value)))
        .findFirst();
  }

  private static String truthOf(Setting setting, RandomFile file) {
    String key = setting.key().replaceFirst("^\\d+:(question:)?", "");
    if (key.startsWith("column:")) {
      return file.roles.get(
          StringUtils.removeStart(StringUtils.substringBetween(setting.label(), "`"), '/'));
    }
    return key.equals("one-name") ? file.truth.getOrDefault("split", "keep") : file.truth.get(key);
  }

  /** The manual gives this figure. */
  @AfterAll
  static void aboutSevenInTenAreAskedAbout() {
    assumeTrue(TRIED.get() == FILES);
    assertThat(ASKED.get()).isBetween(130, 150);
  }
}
