package dev.stemma.web.http;

import static java.util.Objects.requireNonNull;

import dev.stemma.util.ListResponse;
import dev.stemma.util.Page;
import dev.stemma.util.PageRequest;
import dev.stemma.util.PagedList;
import jakarta.ws.rs.DefaultValue;
import jakarta.ws.rs.core.Context;
import jakarta.ws.rs.core.UriInfo;
import java.util.List;
import java.util.function.Function;
import org.jboss.resteasy.reactive.RestQuery;
import org.jspecify.annotations.Nullable;

/** The {@code limit} and {@code offset} of a request for a list. */
public final class Paging {
  /**
   * The parameter that asks for a whole list as CSV. An address that ends in .csv stands for it.
   */
  public static final String AS_CSV = "asCsv";

  private static final int LARGEST = 1000;

  @RestQuery
  @DefaultValue("100")
  int limit;

  @RestQuery
  @DefaultValue("0")
  int offset;

  @Context @Nullable UriInfo request;

  public PageRequest pageRequest() {
    return request != null && request.getQueryParameters().containsKey(AS_CSV)
        ? PageRequest.ALL
        : new PageRequest(offset, Math.min(limit, LARGEST));
  }

  /** The address of this request, with another page. */
  public String addressOf(PageRequest pageRequest) {
    return Url.of(requireNonNull(request)).showing(pageRequest).toString();
  }

  public <T> ListResponse<T> listing(Page<T> page) {
    return new ListResponse<>(
        page.items(), page.total(), page.next().map(this::addressOf).orElse(null));
  }

  public <T> ListResponse<T> listing(List<T> all) {
    return listing(Page.of(all, pageRequest()));
  }

  /** For a list that the database holds, of which even a download reads a page at a time. */
  public <T> ListResponse<T> listing(Function<PageRequest, Page<T>> pages) {
    return pageRequest().equals(PageRequest.ALL)
        ? ListResponse.whole(new PagedList<>(pages))
        : listing(pages.apply(pageRequest()));
  }
}
