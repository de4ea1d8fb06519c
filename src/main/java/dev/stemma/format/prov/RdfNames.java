package dev.stemma.format.prov;

import java.util.HashMap;
import java.util.Map;
import java.util.NavigableMap;
import java.util.TreeMap;
import org.apache.commons.lang3.StringUtils;
import org.eclipse.rdf4j.model.Value;

/**
 * Writes the resources of one RDF file as PROV-JSON would, so that {@link Names} gives them back.
 */
final class RdfNames {
  private final String file;
  private final Map<String, String> prefixes;
  private final NavigableMap<String, String> prefixOfNamespace = new TreeMap<>();
  private final Map<Value, String> written = new HashMap<>();
  private int blanks;

  RdfNames(String file, Map<String, String> declared) {
    this.file = file;
    prefixes = new TreeMap<>(declared);
    prefixes.putAll(Names.BUILT_IN.prefixes());
    prefixes.remove("default");
    prefixes.forEach((prefix, namespace) -> prefixOfNamespace.putIfAbsent(namespace, prefix));
  }

  Names names() {
    return new Names(prefixes);
  }

  String of(Value resource) {
    // A parser's own names for blank nodes differ from run to run.
    return written.computeIfAbsent(
        resource,
        key -> key.isBNode() ? "_:" + file + "#b" + ++blanks : shortened(key.stringValue()));
  }

  private String shortened(String iri) {
    for (Map.Entry<String, String> namespace :
        prefixOfNamespace.headMap(iri, true).descendingMap().entrySet()) {
      if (iri.startsWith(namespace.getKey())) {
        return namespace.getValue() + ":" + iri.substring(namespace.getKey().length());
      }
    }
    String scheme = StringUtils.substringBefore(iri, ":");
    if (!prefixes.containsKey(scheme)) {
      return iri;
    }
    // Its scheme would be taken for a prefix of that name. No declared prefix has a space.
    prefixes.put(" " + scheme, scheme + ":");
    return " " + iri;
  }
}
