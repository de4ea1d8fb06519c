package dev.stemma.web.html;

import dev.stemma.util.Page;
import dev.stemma.web.http.Paging;
import org.jspecify.annotations.Nullable;

/** Which part of a list a page shows, and the links to the parts around it. */
public record Pager(
    long first, long last, long total, @Nullable String previous, @Nullable String next) {
  public static Pager of(Page<?> page, Paging paging) {
    long offset = page.pageRequest().offset();
    return new Pager(
        offset + 1,
        offset + page.items().size(),
        page.total(),
        page.previous().map(paging::addressOf).orElse(null),
        page.next().map(paging::addressOf).orElse(null));
  }
}
