package dev.stemma.format.prov;

import com.fasterxml.jackson.databind.JsonNode;
import java.util.HashMap;
import java.util.Map;

/** The prefixes in force at the top level, or in one bundle. */
record Names(Map<String, String> prefixes) {
  static final String PROV = "http://www.w3.org/ns/prov#";
  static final Names BUILT_IN =
      new Names(Map.of("prov", PROV, "xsd", "http://www.w3.org/2001/XMLSchema#"));

  /** With those of a {@code prefix} object, which override. */
  Names with(JsonNode declared) {
    Map<String, String> all = new HashMap<>(prefixes);
    declared.properties().forEach(prefix -> all.put(prefix.getKey(), prefix.getValue().asText()));
    all.putAll(BUILT_IN.prefixes);
    return new Names(all);
  }

  /** A name with an undeclared prefix stays as it is written. */
  String expand(String name) {
    int colon = name.indexOf(':');
    String namespace = prefixes.get(colon < 0 ? "default" : name.substring(0, colon));
    return namespace == null ? name : namespace + name.substring(colon + 1);
  }

  /** An attribute's name, with {@code prov:} for PROV's namespace under whatever prefix. */
  String attribute(String name) {
    String iri = name.startsWith("prov:") ? name : expand(name);
    return iri.startsWith(PROV) ? "prov:" + iri.substring(PROV.length()) : name;
  }
}
