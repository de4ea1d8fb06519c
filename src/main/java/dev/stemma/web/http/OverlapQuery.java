package dev.stemma.web.http;

import static java.util.Objects.requireNonNullElse;

import dev.stemma.model.Bearing;
import dev.stemma.reviews.OverlapScope;
import java.util.List;
import org.jboss.resteasy.reactive.RestQuery;
import org.jspecify.annotations.Nullable;

/** Which overlap a request asks for. */
public final class OverlapQuery {
  @RestQuery @Nullable Bearing bearing;
  @RestQuery OverlapScope.@Nullable Unit count;
  @RestQuery OverlapScope.@Nullable Order order;
  @RestQuery List<String> member = List.of();
  @RestQuery List<String> item = List.of();
  @RestQuery List<String> where = List.of();

  public OverlapScope scope() {
    // A form sends its empty choice too.
    return new OverlapScope(
        bearing,
        requireNonNullElse(count, OverlapScope.Unit.STUDIES),
        member,
        item,
        where.stream().filter(tag -> !tag.isEmpty()).toList(),
        requireNonNullElse(order, OverlapScope.Order.NAME));
  }
}
