package dev.stemma.web.access;

import org.jspecify.annotations.Nullable;

/** Whether this server asks who is there. Without users, whoever reaches it is its owner. */
public record Login(@Nullable Users users) {
  public boolean isRequired() {
    return users != null;
  }
}
