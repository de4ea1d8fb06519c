package dev.stemma.web;

import static java.util.stream.Collectors.joining;

import dev.stemma.model.Ref;
import dev.stemma.model.Window;
import dev.stemma.model.Words;
import jakarta.ws.rs.core.UriInfo;
import java.net.URI;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** A URL on this server, built so that no id can break out of its place. */
public record Address(String path, Map<String, List<String>> query) {
  public static Address of(String path) {
    return new Address(path, Map.of());
  }

  public static Address of(UriInfo request) {
    return new Address(request.getPath(), new TreeMap<>(request.getQueryParameters()));
  }

  /** With a parameter replaced, or removed if the value is null. */
  public Address with(String name, @Nullable Object value) {
    Map<String, List<String>> changed = new LinkedHashMap<>(query);
    if (value == null) {
      changed.remove(name);
    } else {
      changed.put(name, List.of(value.toString()));
    }
    return new Address(path, changed);
  }

  public Address at(Ref record) {
    return with("kind", record.kind()).with("id", record.id());
  }

  public Address atAll(List<Ref> records) {
    Map<String, List<String>> changed = new LinkedHashMap<>(query);
    changed.put("kind", records.stream().map(Ref::kind).toList());
    changed.put("id", records.stream().map(Ref::id).toList());
    return new Address(path, changed);
  }

  public Address showing(Window window) {
    return with("offset", window.offset() == 0 ? null : window.offset());
  }

  public URI toUri() {
    return URI.create(toString());
  }

  @Override
  public String toString() {
    String encodedPath =
        Stream.of(path.split("/", -1)).map(Words::percentEncoded).collect(joining("/"));
    String parameters =
        query.entrySet().stream()
            .flatMap(
                parameter ->
                    parameter.getValue().stream()
                        .map(
                            value ->
                                Words.percentEncoded(parameter.getKey())
                                    + "="
                                    + Words.percentEncoded(value)))
            .collect(joining("&"));
    return parameters.isEmpty() ? encodedPath : encodedPath + "?" + parameters;
  }
}
