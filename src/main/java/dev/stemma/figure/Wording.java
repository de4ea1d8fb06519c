package dev.stemma.figure;

import dev.stemma.model.Ref;
import java.util.function.UnaryOperator;

/**
 * How much a figure may say of its records.
 *
 * @param quotes whether it may show their text and times
 * @param hiding replaces an id or a subject
 * @param countsFindings whether it may say how many findings they hold
 */
public record Wording(boolean quotes, UnaryOperator<String> hiding, boolean countsFindings) {
  public static final Wording WHOLE = new Wording(true, UnaryOperator.identity(), true);

  String hide(String name) {
    return hiding.apply(name);
  }

  String idOf(Ref record) {
    return new Ref(record.kind(), hide(record.id())).typed();
  }
}
