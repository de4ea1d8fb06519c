package dev.stemma.util;

import java.util.AbstractList;
import java.util.function.Function;

/** A list to be gone through in order, of which only one page is in memory. */
public final class PagedList<T> extends AbstractList<T> {
  private static final int PAGE_SIZE = 1000;

  private final Function<PageRequest, Page<T>> pages;
  private Page<T> page;
  private int offset;

  public PagedList(Function<PageRequest, Page<T>> pages) {
    this.pages = pages;
    page = pages.apply(PageRequest.first(PAGE_SIZE));
  }

  @Override
  public T get(int index) {
    if (index < offset || index >= offset + PAGE_SIZE) {
      offset = index;
      page = pages.apply(new PageRequest(offset, PAGE_SIZE));
    }
    return page.items().get(index - offset);
  }

  @Override
  public int size() {
    return Math.toIntExact(page.total());
  }
}
