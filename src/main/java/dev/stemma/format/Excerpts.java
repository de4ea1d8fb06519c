package dev.stemma.format;

import dev.stemma.format.input.InputFile;
import dev.stemma.model.InputError;
import dev.stemma.model.SourceLocation;
import dev.stemma.util.UserText;
import java.io.BufferedReader;
import java.io.IOException;
import java.io.Reader;
import java.io.UncheckedIOException;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** Adds to each input error the stretch of its line that shows it. */
public final class Excerpts {
  /**
   * Characters kept on each side of the input error. One line may be a whole file of a gigabyte.
   */
  private static final int REACH = 60;

  private final Reader text;
  private final StringBuilder recent = new StringBuilder();
  private int line = 1;
  private int columnsRead;
  private int next;

  private Excerpts(Reader text) throws IOException {
    this.text = text;
    next = text.read();
  }

  /** The input errors must all be in this file, and in reading order. */
  public static List<InputError> add(InputFile file, List<InputError> errors) {
    if (file.whyNotText().isPresent()) {
      return errors;
    }
    try (Reader text = new BufferedReader(file.roughText())) {
      var excerpts = new Excerpts(text);
      List<InputError> shown = new ArrayList<>();
      for (InputError error : errors) {
        shown.add(new InputError(error.place(), error.message(), excerpts.at(error.place())));
      }
      return shown;
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
  }

  private InputError.@Nullable Excerpt at(SourceLocation place) throws IOException {
    while (next >= 0
        && (line < place.line() || (!atLineEnd() && columnsRead < place.column() + REACH))) {
      advance();
    }
    int mark = Math.min(recent.length(), recent.length() - (columnsRead - place.column() + 1));
    if (line != place.line() || mark < 0 || recent.toString().isBlank()) {
      return null;
    }
    String before = shown(recent.substring(Math.max(0, mark - REACH), mark)).stripLeading();
    return new InputError.Excerpt(before, shown(recent.substring(mark)));
  }

  private static String shown(String text) {
    return UserText.printable(text.replace('\t', ' '));
  }

  private boolean atLineEnd() {
    return next == '\n' || next == '\r';
  }

  private void advance() throws IOException {
    int current = next;
    next = text.read();
    if (current == '\n' || (current == '\r' && next != '\n')) {
      line++;
      columnsRead = 0;
      recent.setLength(0);
    } else if (current != '\r') {
      columnsRead++;
      recent.append((char) current);
      if (recent.length() > 100 * REACH) {
        recent.delete(0, recent.length() - 3 * REACH);
      }
    }
  }
}
