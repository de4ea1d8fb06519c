package dev.stemma.export;

import static java.util.stream.Collectors.counting;
import static java.util.stream.Collectors.groupingBy;

import dev.stemma.model.Ref;
import dev.stemma.reviews.Overlap;
import dev.stemma.util.UserText;
import java.util.Map;
import java.util.function.Function;
import java.util.stream.Stream;

/** What an overlap's files call its members and origins. No two have one name. */
final class OverlapNames implements Function<Ref, String> {
  private final Function<Ref, String> shown;
  private final Map<String, Long> uses;

  OverlapNames(Overlap overlap, Function<Ref, String> shown) {
    this.shown = shown;
    uses =
        Stream.concat(overlap.members().stream(), overlap.origins().stream())
            .distinct()
            .collect(groupingBy(this::whole, counting()));
  }

  static String byId(Ref record) {
    return (record.label() == null ? "" : record.label() + ": ") + record.id();
  }

  /** Records of two kinds may have one id, and two reviews one label. */
  @Override
  public String apply(Ref record) {
    String name = whole(record);
    return uses.getOrDefault(name, 0L) < 2
        ? name
        : "%s (%s)".formatted(name, name.equals(byId(record)) ? record.kind() : record.id());
  }

  /** A page cuts a long id short, and a file has room for it. */
  private String whole(Ref record) {
    String name = shown.apply(record);
    return UserText.printable(name.equals(UserText.caption(record.id())) ? record.id() : name);
  }
}
