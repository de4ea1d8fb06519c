package dev.stemma.format.table.read;

import static java.util.Objects.requireNonNullElse;
import static java.util.Objects.requireNonNullElseGet;

import com.fasterxml.jackson.databind.node.ArrayNode;
import com.fasterxml.jackson.databind.node.ObjectNode;
import dev.stemma.format.NewRecord;
import dev.stemma.format.json.CanonicalJson;
import dev.stemma.format.table.bibliography.Paper;
import dev.stemma.format.table.bibliography.Reference;
import dev.stemma.format.table.mapping.Relation;
import dev.stemma.model.Bearing;
import dev.stemma.model.Kind;
import dev.stemma.model.Link;
import dev.stemma.model.LinkType;
import dev.stemma.model.ParsedRecord;
import dev.stemma.model.SourceLocation;
import dev.stemma.util.UserText;
import java.util.Collections;
import java.util.Comparator;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.SortedMap;
import java.util.TreeSet;
import java.util.stream.Stream;
import org.apache.commons.lang3.ObjectUtils;
import org.apache.commons.lang3.StringUtils;
import org.jspecify.annotations.Nullable;

/** One item, with all that the tables say of it. */
final class Item {
  /** What an item sheet says. */
  record Description(
      String label, String subject, @Nullable PartialDate date, SortedMap<String, String> columns) {
    static final Description NONE = new Description("", "", null, Collections.emptySortedMap());

    /** Longer values are remarks, and no way to choose items. */
    private static final int LONGEST_TAG = 80;

    /** With a paper's title and year, where it gives no label or date. */
    Description of(@Nullable Paper paper) {
      return paper == null
          ? this
          : new Description(
              StringUtils.defaultIfEmpty(label, paper.first(Reference::title)),
              subject,
              date != null
                  ? date
                  : PartialDate.parse(paper.first(Reference::year), true).orElse(null),
              columns);
    }

    List<String> tags() {
      return columns.entrySet().stream()
          .filter(
              column -> column.getValue().length() <= LONGEST_TAG && !column.getKey().equals("url"))
          .flatMap(
              column ->
                  Stream.of(StringUtils.split(column.getValue(), ";|,"))
                      .filter(value -> !value.isBlank())
                      .map(value -> ParsedRecord.tag(column.getKey(), value)))
          .distinct()
          .toList();
    }
  }

  /** Rows that agree in these are one link. */
  private record Target(Item item, LinkType type, @Nullable Bearing bearing) {
    static final Comparator<Target> ORDER =
        Comparator.comparing((Target target) -> target.item().id())
            .thenComparing(Target::type)
            .thenComparing(target -> Objects.toString(target.bearing(), ""));
  }

  private record Said(String verb, Set<String> details) {}

  private final SourceLocation place;
  private final boolean nameChosen;

  /** Most items have one link, and a map that could grow would double their size. */
  private Map<Target, Said> links = Map.of();

  private String id;
  private Set<String> spellings = Set.of();
  private @Nullable Set<Item> tooLate;
  private @Nullable Description description;
  private @Nullable Paper paper;
  private @Nullable String retracted;
  private boolean linked;
  private boolean listed;
  private boolean isEnd;

  /**
   * Unless its name was chosen, it is called as it is spelt, or canonically if it is spelt in
   * several ways.
   */
  Item(String name, boolean nameChosen, SourceLocation place) {
    id = name;
    this.nameChosen = nameChosen;
    this.place = place;
  }

  String id() {
    return id;
  }

  SourceLocation place() {
    return place;
  }

  int linkCount() {
    return links.size();
  }

  boolean isLinked() {
    return linked;
  }

  /** Notes that a list of items has a row for it. */
  void list() {
    listed = true;
  }

  boolean isListed() {
    return listed || paper != null;
  }

  void nameInLink() {
    isEnd = true;
  }

  /** Whether a table's links name it. */
  boolean isEnd() {
    return isEnd;
  }

  String label() {
    return description == null ? "" : description.label();
  }

  /** For a sentence, in which a mere number or code would say nothing. */
  String shown() {
    return UserText.caption(label().isEmpty() || id.contains(" ") ? id : label());
  }

  boolean isPaper() {
    return paper != null;
  }

  void publishedAs(Paper published) {
    paper = requireNonNullElse(paper, published);
  }

  List<String> authors() {
    return paper == null ? List.of() : paper.authors();
  }

  /** Of several accounts the fullest is kept, whatever the order of the files. */
  void retract(String why) {
    retracted =
        retracted == null
            ? why
            : Collections.max(
                List.of(retracted, why),
                Comparator.comparingInt(String::length).thenComparing(Comparator.reverseOrder()));
  }

  void spelt(String name) {
    if (!name.equals(id) && !spellings.contains(name)) {
      spellings = spellings.isEmpty() ? new TreeSet<>(Set.of(id)) : spellings;
      spellings.add(name);
      id = nameChosen ? id : Names.canonical(id);
    }
  }

  /** False if it had that link. */
  boolean link(Relation relation, Item to, Map<String, String> columns) {
    linked = true;
    to.linked = true;
    var target = new Target(to, relation.type(), relation.bearing());
    Said earlier = links.get(target);
    Set<String> details =
        earlier == null || earlier.details().isEmpty() ? new TreeSet<>() : earlier.details();
    columns.forEach((header, value) -> details.add(header + ": " + value));
    var said =
        new Said(
            earlier == null ? relation.verb() : ObjectUtils.min(earlier.verb(), relation.verb()),
            details.isEmpty() ? Set.of() : details);
    if (links.size() > 1) {
      links.put(target, said);
    } else if (links.isEmpty() || earlier != null) {
      links = Map.of(target, said);
    } else {
      links = new HashMap<>(links);
      links.put(target, said);
    }
    return earlier == null;
  }

  /** Makes it a review, and gives the studies that came too late for it. */
  Set<Item> asReview() {
    tooLate = requireNonNullElseGet(tooLate, HashSet::new);
    return tooLate;
  }

  /** The first description stands. False if this is another. */
  boolean describe(Description given) {
    description = requireNonNullElse(description, given);
    return description.equals(given);
  }

  /** It then forgets its links, which makes room for the import's own. */
  ParsedRecord stated(Kind kind) {
    Description described = requireNonNullElse(description, Description.NONE).of(paper);
    // Its id is its name. As a caption, findings put it in quotation marks.
    var record =
        new NewRecord(kind, id)
            .field("caption", UserText.caption(id))
            .field(ParsedRecord.TAGS, described.tags())
            .field("retractedBecause", retracted)
            .about(StringUtils.defaultIfEmpty(described.subject(), null))
            .field(
                ParsedRecord.SPELLINGS,
                spellings.stream().filter(name -> !name.equals(id)).toList());
    ObjectNode body =
        CanonicalJson.object()
            .put("id", id)
            .put("label", described.label())
            .put("subject", described.subject());
    described.columns().forEach(body.putObject("columns")::put);
    spellings.stream()
        .filter(name -> !name.equals(id))
        .forEach(name -> body.withArrayProperty("spellings").add(name));
    if (retracted != null) {
      body.put("retracted", retracted);
    }
    if (paper != null) {
      body.set("paper", paper.toJson());
      record.field("publishedAs", paper.publication().toProperty());
      authors().forEach(author -> record.link(LinkType.ATTRIBUTED_TO, Items.AUTHOR, author));
    }
    PartialDate date = described.date();
    if (date != null) {
      body.put("date", date.text());
      record
          .field("date", date.text())
          .field("firstDay", date.firstDay())
          .field("lastDay", date.lastDay());
    }
    if (tooLate != null) {
      List<String> studies = tooLate.stream().map(Item::id).sorted().toList();
      studies.forEach(body.putArray("not_applicable")::add);
      record.field("notApplicable", studies).field("includesNothing", links.isEmpty());
    }
    ArrayNode listed = body.putArray("links");
    links.entrySet().stream()
        .sorted(Map.Entry.comparingByKey(Target.ORDER))
        .forEach(
            link -> {
              Target target = link.getKey();
              Said said = link.getValue();
              said.details()
                  .forEach(listed.addArray().add(said.verb()).add(target.item().id())::add);
              record.link(
                  new Link(
                          target.type(),
                          Items.ITEM,
                          target.item().id(),
                          Map.of(Link.VERB, said.verb()))
                      .with(Bearing.PROPERTY, Objects.toString(target.bearing(), null))
                      .with(
                          "details",
                          said.details().isEmpty() ? null : List.copyOf(said.details())));
            });
    links = Map.of();
    return record.stated(described.label(), body, place);
  }
}
