package dev.stemma.format.prov;

import static java.util.Objects.requireNonNull;

import com.fasterxml.jackson.databind.JsonNode;
import dev.stemma.format.NewRecord;
import dev.stemma.format.RecordSink;
import dev.stemma.util.Sha256;
import dev.stemma.util.UserText;
import java.util.Map;
import java.util.Optional;
import java.util.Set;

/** Reports what the checks find in one bundle. */
record FindingReporter(
    Map<String, Element> elements, Bundle bundle, RecordSink sink, Set<String> homeless) {
  /** {@code predicate} is the rest of a sentence about the element, without its full stop. */
  void on(String iri, String rule, String predicate) {
    Element element = requireNonNull(elements.get(iri));
    sink.finding(rule, element.ref(), UserText.named(element.title()) + " " + predicate + where());
  }

  /** On the element that it starts at, else on another that it names, else on itself. */
  void on(Statement statement, String rule, String message) {
    Relation relation = statement.relation();
    Optional<String> holder =
        relation.arguments.stream()
            .filter(Relation.Argument::isElement)
            .flatMap(argument -> statement.all(argument.name()).stream())
            .findFirst();
    if (holder.isPresent()) {
      on(holder.get(), rule, "is in a " + relation.key + " that " + message);
      return;
    }
    JsonNode body = statement.json(bundle.iri);
    var record =
        new NewRecord(
            Kinds.STATEMENT, relation.key + ":" + Sha256.of(body.toString()).substring(0, 12));
    if (homeless.add(record.ref().id())) {
      sink.record(record.stated(relation.key, body, statement.place()));
    }
    sink.finding(rule, record.ref(), "A " + relation.key + " " + message + where());
  }

  private String where() {
    return bundle.iri.isEmpty() ? "." : ", in the bundle " + bundle.iri + ".";
  }
}
