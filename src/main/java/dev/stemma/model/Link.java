package dev.stemma.model;

import java.util.Map;

/** Points from the record that states it to what that record rests on. */
public record Link(
    LinkType type, Kind targetKind, String targetId, Map<String, Object> properties) {
  public Link(LinkType type, Kind targetKind, String targetId) {
    this(type, targetKind, targetId, Map.of());
  }

  public Ref target() {
    return targetKind.ref(targetId);
  }
}
