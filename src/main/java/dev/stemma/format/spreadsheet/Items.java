package dev.stemma.format.spreadsheet;

import static java.util.Objects.requireNonNullElse;

import com.fasterxml.jackson.databind.node.ArrayNode;
import com.fasterxml.jackson.databind.node.ObjectNode;
import dev.stemma.format.NewRecord;
import dev.stemma.format.RecordSink;
import dev.stemma.format.json.CanonicalJson;
import dev.stemma.model.Bearing;
import dev.stemma.model.Kind;
import dev.stemma.model.Link;
import dev.stemma.model.LinkType;
import dev.stemma.model.NodeStyle;
import dev.stemma.model.ParsedRecord;
import dev.stemma.model.SourceLocation;
import dev.stemma.util.TextUtils;
import java.util.Collections;
import java.util.Comparator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.SortedMap;
import java.util.SortedSet;
import java.util.TreeMap;
import java.util.TreeSet;
import org.apache.commons.lang3.ObjectUtils;
import org.apache.commons.lang3.StringUtils;
import org.jspecify.annotations.Nullable;

/** The items that all sheets name, with what is said of each. */
final class Items {
  static final Kind ITEM =
      Kind.of(
          "item",
          "Item",
          Kind.Role.CONCLUSION,
          new NodeStyle(NodeStyle.Shape.ROUND_RECTANGLE, NodeStyle.Hue.BLUE),
          Kind.Trait.CONCLUSION_BY_LINKS);
  static final Kind OVERVIEW =
      Kind.of(
          "overview",
          "Overview",
          Kind.Role.CONCLUSION,
          new NodeStyle(NodeStyle.Shape.HEXAGON, NodeStyle.Hue.PURPLE));

  private final Map<String, Item> items = new LinkedHashMap<>();
  private @Nullable Item overview;

  /** What the item sheet says. */
  record Description(
      String label, String subject, @Nullable PartialDate date, SortedMap<String, String> columns) {
    static final Description NONE = new Description("", "", null, Collections.emptySortedMap());
  }

  /** Rows that agree in these are one link. */
  private record Target(String id, LinkType type, String bearing) {
    static final Comparator<Target> ORDER =
        Comparator.comparing(Target::id).thenComparing(Target::type).thenComparing(Target::bearing);
  }

  private record Said(String verb, SortedSet<String> details) {}

  /** A name, and its links. */
  static final class Item {
    private final SourceLocation place;
    private final SortedMap<Target, Said> links = new TreeMap<>(Target.ORDER);
    private @Nullable SortedSet<String> tooLate;
    private @Nullable Description description;

    private Item(SourceLocation place) {
      this.place = place;
    }

    void link(Relation relation, String to, Map<String, String> columns) {
      Said said =
          links.merge(
              new Target(to, relation.type(), Objects.toString(relation.bearing(), "")),
              new Said(relation.verb(), new TreeSet<>()),
              (earlier, later) ->
                  new Said(ObjectUtils.min(earlier.verb(), later.verb()), earlier.details()));
      columns.forEach((header, value) -> said.details().add(header + ": " + value));
    }

    /** Makes it a review, and gives the studies that came too late for it. */
    Set<String> asReview() {
      tooLate = requireNonNullElse(tooLate, new TreeSet<>());
      return tooLate;
    }

    /** False if it has been described otherwise. */
    boolean describe(Description given) {
      description = requireNonNullElse(description, given);
      return description.equals(given);
    }
  }

  Item named(String id, SourceLocation place) {
    return items.computeIfAbsent(id, key -> new Item(place));
  }

  Item overview(SourceLocation place) {
    overview = requireNonNullElse(overview, new Item(place));
    return overview;
  }

  void sendTo(RecordSink sink) {
    items.forEach((id, item) -> sink.record(stated(ITEM, id, item)));
    if (overview != null) {
      sink.record(stated(OVERVIEW, OVERVIEW.name(), overview));
    }
  }

  private static ParsedRecord stated(Kind kind, String id, Item item) {
    Description description = requireNonNullElse(item.description, Description.NONE);
    // Its id is its name. As a caption, findings put it in quotation marks.
    var record =
        new NewRecord(kind, id)
            .field("caption", TextUtils.caption(id))
            .about(StringUtils.defaultIfEmpty(description.subject(), null));
    ObjectNode body =
        CanonicalJson.object()
            .put("id", id)
            .put("label", description.label())
            .put("subject", description.subject());
    description.columns().forEach(body.putObject("columns")::put);
    PartialDate date = description.date();
    if (date != null) {
      body.put("date", date.text());
      record
          .field("date", date.text())
          .field("firstDay", date.firstDay())
          .field("lastDay", date.lastDay());
    }
    if (item.tooLate != null) {
      item.tooLate.forEach(body.putArray("not_applicable")::add);
      record
          .field("notApplicable", List.copyOf(item.tooLate))
          .field("includesNothing", item.links.isEmpty());
    }
    ArrayNode links = body.putArray("links");
    item.links.forEach(
        (target, said) -> {
          said.details().forEach(links.addArray().add(said.verb()).add(target.id())::add);
          record.link(
              new Link(target.type(), ITEM, target.id(), Map.of(Link.VERB, said.verb()))
                  .with(Bearing.PROPERTY, StringUtils.defaultIfEmpty(target.bearing(), null))
                  .with("details", said.details().isEmpty() ? null : List.copyOf(said.details())));
        });
    return record.stated(description.label(), body, item.place);
  }
}
