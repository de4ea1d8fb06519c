package dev.stemma.format.table.mapping;

import org.jspecify.annotations.Nullable;

/** Which table an entry of a mapping is about. What is null may be anything. */
public record Address(@Nullable String file, @Nullable String sheet, @Nullable String at) {
  /** Whether it may mean this file. It can leave out folders, or have more of them. */
  public boolean names(String other) {
    return file == null || ("/" + other).endsWith("/" + file) || file.endsWith("/" + other);
  }
}
