package dev.stemma.format.table.read;

import dev.stemma.format.table.mapping.Control;
import dev.stemma.format.table.mapping.Question;
import dev.stemma.format.table.mapping.TableMapping;
import dev.stemma.format.table.source.Spot;
import java.nio.charset.Charset;
import java.util.List;
import java.util.function.BiFunction;
import java.util.function.Supplier;
import java.util.stream.Stream;
import org.apache.commons.lang3.StringUtils;

/** Asks about the encoding of a table or a list, which a library has told from its bytes. */
final class TextChecks {
  private static final List<String> ENCODINGS =
      List.of(
          "UTF-8",
          "UTF-16LE",
          "windows-1252",
          "windows-1250",
          "windows-1251",
          "x-MacRoman",
          "Shift_JIS",
          "GB18030",
          "EUC-KR");
  private static final char LAST_CONTROL = 7;
  private static final char UNDECODABLE = '\ufffd';

  private final Charset encoding;
  private final Noticed controls = new Noticed();
  private final Noticed undecodable = new Noticed();
  private final Noticed beyondAscii = new Noticed();

  TextChecks(Charset encoding) {
    this.encoding = encoding;
  }

  void watch(String text, Supplier<Spot> spot) {
    for (int at = 0; at < text.length(); at++) {
      char next = text.charAt(at);
      if (next <= LAST_CONTROL || next == UNDECODABLE) {
        (next == UNDECODABLE ? undecodable : controls).add(spot.get(), text);
        return;
      }
      if (next > Byte.MAX_VALUE && beyondAscii.isEmpty()) {
        beyondAscii.add(spot.get(), text);
      }
    }
  }

  void ask(Questions questions, TableMapping mapping) {
    List<Control.Option> encodings =
        Stream.concat(Stream.of(encoding.name()), ENCODINGS.stream())
            .distinct()
            .map(
                name ->
                    questions.option(
                        name,
                        "Read it as " + name,
                        before -> before.withDialect(dialect -> dialect.withEncoding(name))))
            .toList();
    BiFunction<String, String, Control.Option[]> orKeep =
        (key, label) ->
            Stream.concat(Stream.of(questions.keep(key, label)), encodings.stream().skip(1))
                .toArray(Control.Option[]::new);
    questions.ask(
        "control-characters",
        Question.Weight.PROBABLY_WRONG,
        controls,
        "this holds a control character, which text does not. The file may be damaged, or in"
            + " another encoding than "
            + encoding
            + ".",
        orKeep.apply("control-characters", "It is part of the text"));
    questions.ask(
        "stray-bytes",
        Question.Weight.PLAUSIBLE,
        undecodable,
        "%s has a byte that is no %s text, and that was read as %s. Two spellings of one name may be the result."
            .formatted(undecodable.quoted(), encoding, UNDECODABLE),
        orKeep.apply("stray-bytes", "Leave it so"));
    // Beyond ASCII, a file of ASCII has only what it spells with escapes.
    if (!encoding.name().matches("UTF-.*|US-ASCII")
        && mapping.dialect().encoding() == null
        && undecodable.isEmpty()
        && controls.isEmpty()) {
      questions.ask(
          "encoding",
          Question.Weight.PLAUSIBLE,
          beyondAscii,
          "this file is not Unicode, and was read as %s, which gives %s. If letters look wrong, choose its encoding, or save it as UTF-8."
              .formatted(StringUtils.capitalize(encoding.name()), beyondAscii.quoted()),
          List.of(questions.control("encoding", "Its encoding", encodings, "")));
    }
  }
}
