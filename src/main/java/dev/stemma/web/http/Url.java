package dev.stemma.web.http;

import static java.util.stream.Collectors.joining;

import dev.stemma.model.Ref;
import dev.stemma.util.PageRequest;
import dev.stemma.util.UserText;
import io.netty.handler.codec.http.QueryStringEncoder;
import jakarta.ws.rs.core.UriInfo;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.TreeMap;
import java.util.stream.Stream;
import org.apache.commons.collections4.ListUtils;
import org.jspecify.annotations.Nullable;

/** A URL on this server, built so that no id can break out of its place. */
public record Url(String path, Map<String, List<String>> query) {
  public static Url of(String path) {
    return new Url(path, Map.of());
  }

  public static Url of(UriInfo request) {
    return new Url(request.getPath(), new TreeMap<>(request.getQueryParameters()));
  }

  /** With a parameter replaced, or removed if the value is null. */
  public Url with(String name, @Nullable Object value) {
    Map<String, List<String>> changed = new LinkedHashMap<>(query);
    if (value == null) {
      changed.remove(name);
    } else {
      changed.put(name, List.of(value.toString()));
    }
    return new Url(path, changed);
  }

  public List<String> values(String name) {
    return query.getOrDefault(name, List.of());
  }

  /** With further values of a parameter. */
  public Url adding(String name, List<String> values) {
    return withAll(name, ListUtils.union(values(name), values));
  }

  /** Without one value of a parameter, however often it has it. */
  public Url removing(String name, String value) {
    return withAll(name, values(name).stream().filter(each -> !each.equals(value)).toList());
  }

  private Url withAll(String name, List<String> values) {
    Map<String, List<String>> changed = new LinkedHashMap<>(query);
    changed.put(name, values);
    return new Url(path, changed);
  }

  /** With another value in each parameter that has this one. Empty if none has. */
  public Optional<Url> replacing(String value, String other) {
    Map<String, List<String>> changed = new LinkedHashMap<>(query);
    changed.replaceAll(
        (name, values) -> values.stream().map(each -> each.equals(value) ? other : each).toList());
    return changed.equals(query) ? Optional.empty() : Optional.of(new Url(path, changed));
  }

  public Url at(Ref record) {
    return with("kind", record.kind()).with("id", record.id());
  }

  public Url atAll(List<Ref> records) {
    Map<String, List<String>> changed = new LinkedHashMap<>(query);
    changed.put("kind", records.stream().map(Ref::kind).toList());
    changed.put("id", records.stream().map(Ref::id).toList());
    return new Url(path, changed);
  }

  public Url showing(PageRequest pageRequest) {
    return with("offset", pageRequest.offset() == 0 ? null : pageRequest.offset());
  }

  @Override
  public String toString() {
    var encoder =
        new QueryStringEncoder(
            Stream.of(path.split("/", -1)).map(UserText::percentEncoded).collect(joining("/")));
    query.forEach((name, values) -> values.forEach(value -> encoder.addParam(name, value)));
    return encoder.toString();
  }

  /** One value for each parameter. */
  public Map<String, String> lastValues() {
    Map<String, String> last = new LinkedHashMap<>();
    query.forEach((name, values) -> values.forEach(value -> last.put(name, value)));
    return last;
  }
}
