package dev.stemma.format;

import static org.assertj.core.api.Assertions.assertThatCode;

import dev.stemma.testing.Uploaded;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;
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

  static List<String> findings() throws IOException {
    try (Stream<Path> files = Files.list(Path.of("src/test/resources/fuzzed"))) {
      return files.map(Path::toString).sorted().toList();
    }
  }

  @ParameterizedTest
  @MethodSource("findings")
  void whatOnceCrashedAReaderNoLongerDoes(String file) throws IOException {
    byte[] content = Files.readAllBytes(Path.of(file));

    assertThatCode(() -> fuzzerTestOneInput(content)).doesNotThrowAnyException();
  }
}
