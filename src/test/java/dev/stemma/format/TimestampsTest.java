package dev.stemma.format;

import static org.assertj.core.api.Assertions.assertThat;

import dev.stemma.format.input.Timestamps;
import java.time.OffsetDateTime;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class TimestampsTest {
  @ParameterizedTest
  @ValueSource(
      strings = {
        "2026-03-01T24:00:00Z",
        "2026-03-01 24:00:00",
        "2026-03-02T01:00:00+01:00",
        "Mon, 2 Mar 2026 00:00:00 GMT"
      })
  void eachSpellingOfMidnightIsOneInstant(String time) {
    assertThat(Timestamps.parse(time)).isEqualTo(OffsetDateTime.parse("2026-03-02T00:00:00Z"));
  }
}
