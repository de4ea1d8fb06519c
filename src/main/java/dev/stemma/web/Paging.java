package dev.stemma.web;

import static java.util.Objects.requireNonNull;

import dev.stemma.model.Listing;
import dev.stemma.model.Page;
import dev.stemma.model.Window;
import jakarta.ws.rs.DefaultValue;
import jakarta.ws.rs.core.Context;
import jakarta.ws.rs.core.UriInfo;
import java.util.List;
import org.jboss.resteasy.reactive.RestQuery;
import org.jspecify.annotations.Nullable;

/** The {@code limit} and {@code offset} of a request for a list. */
public final class Paging {
  private static final int LARGEST = 1000;

  @RestQuery
  @DefaultValue("100")
  int limit;

  @RestQuery
  @DefaultValue("0")
  int offset;

  @Context @Nullable UriInfo request;

  public Window window() {
    return new Window(offset, Math.min(limit, LARGEST));
  }

  /** The address of this request, with another window. */
  public String addressOf(Window window) {
    return Address.of(requireNonNull(request)).showing(window).toString();
  }

  public <T> Listing<T> listing(Page<T> page) {
    return new Listing<>(page.items(), page.total(), page.next().map(this::addressOf).orElse(null));
  }

  public <T> Listing<T> listing(List<T> all) {
    return listing(Page.of(all, window()));
  }
}
