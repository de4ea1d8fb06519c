package dev.stemma.model;

import java.util.List;
import org.jspecify.annotations.Nullable;

/** A list as the API and {@code --format json} give it. {@code next} is the URL of the rest. */
public record Listing<T>(List<T> items, long total, @Nullable String next) {
  public static <T> Listing<T> whole(List<T> items) {
    return new Listing<>(items, items.size(), null);
  }
}
