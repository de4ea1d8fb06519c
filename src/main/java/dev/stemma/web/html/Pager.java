package dev.stemma.web.html;

import dev.stemma.util.Page;
import dev.stemma.util.PageRequest;
import dev.stemma.web.http.Paging;
import java.util.List;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;

/** The part of a list that a page shows, and the links to the parts around it. */
public record Pager<T>(
    List<T> items,
    long first,
    long last,
    long total,
    @Nullable String previous,
    @Nullable String next) {
  public static <T> Pager<T> of(List<T> all, Paging paging) {
    return of(Page.of(all, paging.pageRequest()), paging);
  }

  public static <T> Pager<T> of(Page<T> page, Paging paging) {
    return of(page, paging::addressOf);
  }

  public static <T> Pager<T> of(Page<T> page, Function<PageRequest, String> address) {
    long offset = page.pageRequest().offset();
    return new Pager<>(
        page.items(),
        offset + 1,
        offset + page.items().size(),
        page.total(),
        page.previous().map(address).orElse(null),
        page.next().map(address).orElse(null));
  }
}
