package dev.stemma.util;

/** An answer that is a list, with or without more beside it. */
public interface Listing {
  ListResponse<?> list();
}
