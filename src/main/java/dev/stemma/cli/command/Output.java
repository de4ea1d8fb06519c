package dev.stemma.cli.command;

import com.fasterxml.jackson.core.SerializableString;
import com.fasterxml.jackson.core.io.CharacterEscapes;
import com.fasterxml.jackson.core.io.SerializedString;
import dev.stemma.cli.terminal.Terminal;
import dev.stemma.util.Json;
import dev.stemma.util.UserText;
import org.apache.commons.io.function.Uncheck;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Option;

/** The choice between text for people and JSON for programs. */
public final class Output {
  public enum Style {
    TEXT,
    JSON,
    SARIF
  }

  @Option(
      names = "--format",
      paramLabel = "text|json",
      description =
          "How to print results. The JSON is the API's. `audit` also takes sarif. Default: text.")
  private Style style = Style.TEXT;

  public boolean isSarif() {
    return style == Style.SARIF;
  }

  public boolean isJson() {
    return style == Style.JSON;
  }

  /** Prints {@code result} as JSON, or else runs {@code asText}. */
  public void print(Terminal terminal, Object result, Runnable asText) {
    if (isJson()) {
      Uncheck.run(
          () ->
              Json.MAPPER
                  .writer()
                  .with(new TerminalSafeEscapes())
                  .writeValue(terminal.out(), result));
      terminal.out().println();
    } else {
      asText.run();
    }
  }

  /** JSON itself escapes only the first 32 control characters; terminals obey more. */
  private static final class TerminalSafeEscapes extends CharacterEscapes {
    @Override
    public int[] getEscapeCodesForAscii() {
      return standardAsciiEscapesForJSON();
    }

    @Override
    public @Nullable SerializableString getEscapeSequence(int c) {
      return UserText.steersTerminal(c) ? new SerializedString("\\u%04x".formatted(c)) : null;
    }
  }
}
