package dev.stemma.util;

import java.nio.file.Path;
import java.util.Map;

/** Where Stemma keeps things unless it is told otherwise. */
public final class Folders {
  private Folders() {}

  public static Path home(Map<String, String> environment) {
    return Path.of(environment.getOrDefault("HOME", System.getProperty("user.home")));
  }

  public static Path data(Map<String, String> environment) {
    String variable = environment.getOrDefault("STEMMA_DATA", "");
    return variable.isEmpty() ? home(environment).resolve(".stemma") : Path.of(variable);
  }
}
