package dev.stemma.format.recall;

import dev.stemma.util.English;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.stream.Stream;

/** What a tombstone must be before anything is erased on its word. */
final class Tombstones {
  private static final Set<String> LAYERS =
      Set.of("occurrence", "authorization", "assurance", "disclosure");

  private Tombstones() {}

  /** Each is the rest of a sentence about the event. */
  static List<String> flawsOf(Event tombstone) {
    List<String> errors = new ArrayList<>();
    if (!tombstone.get("disclosure.erasure_receipt").isKnown()) {
      errors.add("is a tombstone without an erasure receipt.");
    }
    if (tombstone.get("disclosure.hold_ref").isKnown()) {
      errors.add("is a tombstone, although it is under a hold.");
    }
    Field authorization = tombstone.get("authorization");
    List<String> surplus =
        Stream.concat(
                keysOf(tombstone.root()).filter(key -> !LAYERS.contains(key)),
                keysOf(authorization)
                    .filter(key -> authorization.isKnown() && !key.equals("tenant_scope"))
                    .map(key -> "authorization." + key))
            .toList();
    if (!surplus.isEmpty()) {
      errors.add("is a tombstone, yet still holds " + English.some(surplus, 10) + ".");
    }
    return errors;
  }

  private static Stream<String> keysOf(Field object) {
    return object
        .json()
        .propertyStream()
        .filter(
            field ->
                !field.getValue().isNull()
                    && !(field.getValue().isArray() && field.getValue().isEmpty()))
        .map(Map.Entry::getKey);
  }
}
