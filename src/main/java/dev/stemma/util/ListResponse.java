package dev.stemma.util;

import java.util.List;
import org.jspecify.annotations.Nullable;

/** A list as the API and {@code --format json} give it. {@code next} is the URL of the rest. */
public record ListResponse<T>(List<T> items, long total, @Nullable String next) implements Listing {
  @Override
  public ListResponse<T> list() {
    return this;
  }

  public static <T> ListResponse<T> whole(List<T> items) {
    return new ListResponse<>(items, items.size(), null);
  }
}
