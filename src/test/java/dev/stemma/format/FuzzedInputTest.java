package dev.stemma.format;

import static org.assertj.core.api.Assertions.assertThatCode;

import dev.stemma.graph.Bundled;
import dev.stemma.testing.Uploaded;
import java.io.IOException;
import java.io.InputStream;
import java.util.Arrays;
import java.util.List;
import java.util.Map;
import java.util.Random;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;

/**
 * Whatever a file holds, it is read or refused. {@code scripts/fuzz} looks for files that are
 * neither.
 */
public class FuzzedInputTest {
  /** Jazzer calls this. */
  public static void fuzzerTestOneInput(byte[] content) {
    Uploaded.faults(Map.of("file", content));
  }

  static List<String> examples() {
    return Bundled.list("examples").stream()
        .filter(path -> !path.contains("/boatyard-autumn/") && !path.contains("/sql/"))
        .toList();
  }

  @ParameterizedTest
  @MethodSource("examples")
  void anExampleThatIsCutOffOrGarbledIsReadOrRefused(String example) throws IOException {
    byte[] whole;
    try (InputStream in = Bundled.open(example)) {
      whole = in.readAllBytes();
    }
    var random = new Random(1);
    for (int trial = 0; trial < 20; trial++) {
      byte[] content =
          Arrays.copyOf(whole, trial % 4 == 0 ? 1 + random.nextInt(whole.length) : whole.length);
      content[random.nextInt(content.length)] = whole[random.nextInt(whole.length)];

      assertThatCode(() -> fuzzerTestOneInput(content))
          .as("trial %d", trial)
          .doesNotThrowAnyException();
    }
  }
}
