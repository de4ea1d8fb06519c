package dev.stemma.browse;

import static java.util.stream.Collectors.joining;
import static org.assertj.core.api.Assertions.assertThat;

import java.util.List;
import java.util.Random;
import java.util.function.IntFunction;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;

class TextIndexTest {
  @Test
  void itFindsJustWhatAPlainSearchFinds() {
    var random = new Random(1);
    IntFunction<String> word =
        length -> random.ints(length, 'a', 'f').mapToObj(Character::toString).collect(joining());
    List<String> texts = Stream.generate(() -> word.apply(random.nextInt(12))).limit(500).toList();
    var index = new TextIndex(texts);

    for (int trial = 0; trial < 300; trial++) {
      String wanted = word.apply(trial % 6);
      assertThat(index.containing(wanted).toArray())
          .as(wanted)
          .isEqualTo(
              IntStream.range(0, texts.size())
                  .filter(i -> texts.get(i).contains(wanted))
                  .toArray());
    }
  }
}
