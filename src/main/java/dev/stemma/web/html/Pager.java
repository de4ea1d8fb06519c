package dev.stemma.web.html;

import dev.stemma.util.Page;
import dev.stemma.util.PageRequest;
import dev.stemma.web.http.Paging;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;

/** Which part of a list a page shows, and the links to the parts around it. */
public record Pager(
    long first, long last, long total, @Nullable String previous, @Nullable String next) {
  public static Pager of(Page<?> page, Paging paging) {
    return of(page, paging::addressOf);
  }

  public static Pager of(Page<?> page, Function<PageRequest, String> address) {
    long offset = page.pageRequest().offset();
    return new Pager(
        offset + 1,
        offset + page.items().size(),
        page.total(),
        page.previous().map(address).orElse(null),
        page.next().map(address).orElse(null));
  }
}
