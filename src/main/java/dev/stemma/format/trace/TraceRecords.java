package dev.stemma.format.trace;

import static java.util.Objects.requireNonNullElse;
import static java.util.stream.Collectors.counting;
import static java.util.stream.Collectors.groupingBy;
import static java.util.stream.Collectors.toCollection;

import dev.stemma.format.NewRecord;
import dev.stemma.format.RecordSink;
import dev.stemma.format.json.CanonicalJson;
import dev.stemma.model.Link;
import dev.stemma.model.LinkType;
import dev.stemma.model.SourceLocation;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.SortedSet;
import java.util.TreeMap;
import java.util.TreeSet;
import java.util.stream.Stream;
import org.apache.commons.io.FilenameUtils;
import org.apache.commons.lang3.StringUtils;

/** Passes on answers and their hits as they come, and the documents once all are counted. */
final class TraceRecords {
  private final RecordSink sink;
  private final Gaps gaps;
  private final Set<String> passages = new HashSet<>();
  private final Map<String, Use> documents = new TreeMap<>();
  private final Map<String, SortedSet<String>> documentsOfText = new HashMap<>();

  /** How many answers were given a document, and how many of those several of its passages. */
  private static final class Use {
    final SourceLocation place;
    int answers;
    int givenSeveral;

    Use(SourceLocation place) {
      this.place = place;
    }
  }

  TraceRecords(RecordSink sink, Gaps gaps) {
    this.sink = sink;
    this.gaps = gaps;
  }

  void add(SpanTree.Answer answer) {
    Span span = answer.span();
    var record = new NewRecord(Kinds.ANSWER, span.trace() + "/" + span.id()).about(answer.user());
    for (int i = 0; i < answer.hits().size(); i++) {
      record.link(
          new Link(LinkType.BASED_ON, Kinds.HIT, add(answer, answer.hits().get(i), i + 1))
              .reading("was given"));
    }
    List<Entry> entries = answer.hits().stream().map(SpanTree.Hit::entry).toList();
    if (answer.user() == null && entries.stream().anyMatch(entry -> entry.owner() != null)) {
      gaps.note(Gaps.Sort.NO_USER, span.place());
    }
    entries.stream()
        .flatMap(entry -> Stream.ofNullable(entry.document()))
        .collect(groupingBy(document -> document, counting()))
        .forEach(
            (document, hits) -> {
              Use use = useOf(document, span.place());
              use.answers++;
              use.givenSeveral += hits > 1 ? 1 : 0;
            });
    sink.record(
        record
            .field("session", answer.session())
            .stated(
                answer.question(),
                CanonicalJson.object()
                    .put("trace", span.trace())
                    .put("span", span.id())
                    .put("name", span.name())
                    .put("question", answer.question())
                    .put("session", answer.session()),
                span.place()));
  }

  /** A hit is its answer's user's, so it quotes nothing of a passage that may be another's. */
  private String add(SpanTree.Answer answer, SpanTree.Hit hit, int number) {
    Span span = hit.span();
    String id = span.trace() + "/" + span.id() + "/" + hit.position();
    if (hit.entry().document() == null) {
      gaps.note(Gaps.Sort.NO_DOCUMENT, span.place());
    }
    sink.record(
        new NewRecord(Kinds.HIT, id)
            .about(answer.user())
            .link(
                new Link(
                        LinkType.DERIVED_FROM,
                        Kinds.PASSAGE,
                        passageOf(hit.entry(), id, span.place()))
                    .reading("is"))
            .stated(
                "Hit " + number,
                CanonicalJson.object()
                    .put("span", span.id())
                    .put("name", span.name())
                    .put("position", hit.position()),
                span.place()));
    return id;
  }

  /** Two users may have one text in a store of one name, and it is then two memories. */
  private String passageOf(Entry entry, String hit, SourceLocation place) {
    String document = entry.document();
    String text = requireNonNullElse(entry.text(), hit);
    String id =
        requireNonNullElse(document, "")
            + "#"
            + text
            + (entry.owner() == null ? "" : "@" + entry.owner());
    if (passages.add(id)) {
      var passage = new NewRecord(Kinds.PASSAGE, id).about(entry.owner()).field("textHash", text);
      if (document != null) {
        passage.link(new Link(LinkType.DERIVED_FROM, Kinds.DOCUMENT, document).reading("is from"));
        documentsOfText.computeIfAbsent(text, key -> new TreeSet<>()).add(document);
      }
      sink.record(
          passage.stated(
              entry.caption(),
              CanonicalJson.object()
                  .put("caption", entry.caption())
                  .put("textHash", text)
                  .put("document", document),
              place));
    }
    return id;
  }

  private Use useOf(String document, SourceLocation place) {
    return documents.computeIfAbsent(document, key -> new Use(place));
  }

  boolean isEmpty() {
    return passages.isEmpty();
  }

  Set<String> documents() {
    return documents.keySet();
  }

  void add(DocumentLinks.Row row) {
    Stream.of(row.from(), row.to()).forEach(document -> useOf(document, row.place()));
    sink.link(
        Kinds.DOCUMENT,
        row.from(),
        new Link(row.relation().type(), Kinds.DOCUMENT, row.to()).reading(row.relation().verb()));
  }

  void finish() {
    Map<String, SortedSet<String>> byFileName =
        documents.keySet().stream()
            .collect(
                groupingBy(
                    path ->
                        StringUtils.substringAfterLast(
                            "/" + FilenameUtils.separatorsToUnix(path), "/"),
                    toCollection(TreeSet::new)));
    byFileName.remove("");
    Map<String, SortedSet<String>> alike = new HashMap<>();
    // Each names only the first of its group, which keeps a footer in a thousand files linear.
    Stream.concat(documentsOfText.values().stream(), byFileName.values().stream())
        .forEach(
            group ->
                group.stream()
                    .skip(1)
                    .forEach(
                        other ->
                            alike
                                .computeIfAbsent(other, key -> new TreeSet<>())
                                .add(group.first())));
    documents.forEach(
        (id, use) ->
            sink.record(
                new NewRecord(Kinds.DOCUMENT, id)
                    .field("answers", use.answers)
                    .field("answersGivenSeveral", use.givenSeveral)
                    .field("mayBeCopyOf", List.copyOf(alike.getOrDefault(id, new TreeSet<>())))
                    .stated(id, CanonicalJson.object().put("id", id), use.place)));
  }
}
