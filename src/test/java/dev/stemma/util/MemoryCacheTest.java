package dev.stemma.util;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;

class MemoryCacheTest {
  private final MemoryCache<Integer, String> cache = new MemoryCache<>(10, String::length);

  @Test
  void howeverManyAreOpenedTheKeptOnesStayWithinTheBound() {
    IntStream.range(0, 50).forEach(key -> cache.get(key, () -> "four"));

    assertThat(IntStream.range(0, 50).filter(key -> cache.find(key).isPresent()))
        .containsExactly(48, 49);
  }

  @Test
  void theLatestStaysEvenIfItAloneIsTooLarge() {
    cache.put(1, "four");
    cache.put(2, "more than ten");

    assertThat(cache.find(1)).isEmpty();
    assertThat(cache.find(2)).isPresent();
  }
}
