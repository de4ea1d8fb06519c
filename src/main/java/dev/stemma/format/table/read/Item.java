package dev.stemma.format.table.read;

import static java.util.Objects.requireNonNullElse;
import static java.util.Objects.requireNonNullElseGet;

import com.fasterxml.jackson.databind.node.ArrayNode;
import com.fasterxml.jackson.databind.node.ObjectNode;
import dev.stemma.format.NewRecord;
import dev.stemma.format.json.CanonicalJson;
import dev.stemma.format.table.bibliography.Paper;
import dev.stemma.model.Bearing;
import dev.stemma.model.Kind;
import dev.stemma.model.Link;
import dev.stemma.model.LinkType;
import dev.stemma.model.ParsedRecord;
import dev.stemma.model.Publication;
import dev.stemma.model.Relation;
import dev.stemma.model.SourceLocation;
import dev.stemma.papers.Identifiers;
import dev.stemma.util.UserText;
import java.util.Comparator;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import java.util.TreeSet;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.apache.commons.lang3.ObjectUtils;
import org.apache.commons.lang3.StringUtils;
import org.jspecify.annotations.Nullable;

/** One item, with all that the tables say of it. */
final class Item {

  /** Rows that agree in these are one link. */
  private record Target(Item item, LinkType type, @Nullable Bearing bearing) {
    static final Comparator<Target> ORDER =
        Comparator.comparing((Target target) -> target.item().id())
            .thenComparing(Target::type)
            .thenComparing(target -> Objects.toString(target.bearing(), ""));
  }

  private record Said(String verb, Set<String> details) {}

  private static final Pattern CODE = Pattern.compile("\\p{Alpha}{0,3}[-_]?\\d+");

  private final SourceLocation place;
  private final boolean nameChosen;

  /** Most items have one link, and a map that could grow would double their size. */
  private Map<Target, Said> links = Map.of();

  private String id;
  private Set<String> spellings = Set.of();
  private @Nullable Set<Item> tooLate;
  private @Nullable Description description;
  private @Nullable Paper paper;
  private @Nullable Standing standing;

  /** Null unless it is in a file that says what its papers cite. */
  private @Nullable Boolean listsReferences;

  private boolean isCited;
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
    return listed || isPaper();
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

  /** What people call it: its id, unless that is a mere number or code and it has a label. */
  String shown() {
    return UserText.caption(label().isEmpty() || !CODE.matcher(id).matches() ? id : label());
  }

  boolean isPaper() {
    return paper != null || isCited;
  }

  boolean hasDoiOrPmid() {
    return Stream.concat(Stream.of(id), spellings.stream())
        .anyMatch(name -> Identifiers.isOne(name) && !name.startsWith(Identifiers.OPENALEX));
  }

  void publishedAs(Paper published) {
    paper = requireNonNullElse(paper, published);
  }

  List<String> authors() {
    return paper == null ? List.of() : paper.authors();
  }

  void update(Standing.Said said) {
    standing = requireNonNullElseGet(standing, Standing::new);
    standing.add(said);
  }

  Optional<Standing> standing() {
    return Optional.ofNullable(standing);
  }

  /** Notes that it is in a file that says what its papers cite, and whether that says so of it. */
  void inNetwork(boolean hasReferences) {
    listsReferences = hasReferences || Boolean.TRUE.equals(listsReferences);
  }

  /** Notes that a paper's references name it. */
  void cite() {
    isCited = true;
  }

  void spelt(String name) {
    if (!name.equals(id) && !spellings.contains(name)) {
      alsoKnownAs(name);
      id = nameChosen ? id : Names.canonical(id);
    }
  }

  void alsoKnownAs(String name) {
    if (!name.equals(id)) {
      spellings = spellings.isEmpty() ? new TreeSet<>(Set.of(id)) : spellings;
      spellings.add(name);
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

  /** False if it has been described otherwise. That stands. */
  boolean describe(Description given) {
    Optional<Description> both = description == null ? Optional.of(given) : description.with(given);
    description = both.orElse(description);
    return both.isPresent();
  }

  Description description() {
    return requireNonNullElse(description, Description.NONE).of(paper);
  }

  boolean isReview() {
    return tooLate != null;
  }

  Stream<Item> targets() {
    return links.keySet().stream().map(Target::item);
  }

  /** It then forgets its links, which makes room for the import's own. */
  ParsedRecord stated(Kind kind) {
    Description described = description();

    var record =
        new NewRecord(kind, id)
            .field("caption", shown())
            .field(ParsedRecord.TAGS, described.tags())
            .field("listsReferences", listsReferences)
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
    standing()
        .flatMap(Standing::retraction)
        .ifPresent(
            said -> {
              body.put("retracted", said.why());
              record
                  .field("retractedBecause", said.why())
                  .field("retractedOn", Objects.toString(said.date(), null));
            });
    standing()
        .flatMap(Standing::reinstatement)
        .ifPresent(said -> body.put("reinstated", said.why()));
    standing().flatMap(Standing::concern).ifPresent(said -> body.put("concern", said.why()));
    Optional.ofNullable(described.searched())
        .ifPresent(searched -> body.put("searched", searched.text()));
    if (paper != null) {
      body.set("paper", paper.toJson());
      Publication publication = paper.publication();
      record
          .field("publishedAs", publication.published())
          .field("publishedIn", publication.appeared())
          .field("joinedFrom", paper.joinedUnasked());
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
                          Link.DETAILS,
                          said.details().isEmpty() ? null : List.copyOf(said.details())));
            });
    links = Map.of();
    return record.stated(described.label(), body, place);
  }
}
