package dev.stemma.format;

import static java.nio.charset.StandardCharsets.ISO_8859_1;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatCode;

import dev.stemma.testing.Uploaded;
import dev.stemma.util.ClasspathResources;
import java.io.ByteArrayInputStream;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.InputStream;
import java.util.Arrays;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.stream.Stream;
import java.util.zip.ZipEntry;
import java.util.zip.ZipInputStream;
import org.apache.commons.io.function.Uncheck;
import org.apache.poi.xssf.usermodel.XSSFWorkbook;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;

/**
 * Whatever a file holds, it is read or refused. {@code scripts/fuzz} looks for files that are
 * neither.
 */
@Tag("slow")
public class FuzzedInputTest {
  private static final String WORKSHEET = "fuzz/worksheet.xml";
  private static final Map<String, byte[]> EMPTY_WORKBOOK =
      Uncheck.get(FuzzedInputTest::emptyWorkbook);

  /** Jazzer calls this. */
  public static void fuzzerTestOneInput(byte[] content) throws IOException {
    // Changing the bytes of a ZIP would only ever try its checksum.
    boolean isSheet = new String(content, ISO_8859_1).startsWith("<worksheet");
    Uploaded.errors(Map.of("file", isSheet ? workbookWith(content) : content));
  }

  private static byte[] workbookWith(byte[] sheet) throws IOException {
    Map<String, byte[]> parts = new HashMap<>(EMPTY_WORKBOOK);
    parts.put("xl/worksheets/sheet1.xml", sheet);
    return Uploaded.zip(parts);
  }

  private static Map<String, byte[]> emptyWorkbook() throws IOException {
    var bytes = new ByteArrayOutputStream();
    try (var workbook = new XSSFWorkbook()) {
      workbook.createSheet("Links");
      workbook.write(bytes);
    }
    Map<String, byte[]> parts = new HashMap<>();
    try (var zip = new ZipInputStream(new ByteArrayInputStream(bytes.toByteArray()))) {
      for (ZipEntry entry = zip.getNextEntry(); entry != null; entry = zip.getNextEntry()) {
        parts.put(entry.getName(), zip.readAllBytes());
      }
    }
    return parts;
  }

  @Test
  void theWorksheetThatFuzzingStartsFromIsRead() throws IOException {
    byte[] workbook = workbookWith(ClasspathResources.text(WORKSHEET).getBytes(ISO_8859_1));

    assertThat(Uploaded.errors(Map.of("file", workbook))).isEmpty();
  }

  static List<String> examples() {
    return Stream.concat(ClasspathResources.list("examples").stream(), Stream.of(WORKSHEET))
        .filter(path -> !path.contains("/boatyard-autumn/") && !path.contains("/sql/"))
        .toList();
  }

  @ParameterizedTest
  @MethodSource("examples")
  void anExampleThatIsCutOffOrGarbledIsReadOrRefused(String example) throws IOException {
    byte[] whole;
    try (InputStream in = ClasspathResources.open(example)) {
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
